#include "scene/streaming/build_floor.h"

#include "base/random.h"
#include "dungeon/step.h"
#include "scene/architecture/bays.h"
#include "scene/lighting/picture_light.h"

enum { SALT_FLOOR = 104, SALT_DIRT = 43, RARE_VARIANT = 3 };

// Where the map has rock beyond the stairs, the flight runs on into it. Where there is floor behind
// a thin wall, it is pressed flat.
static void add_tunnel(CellSite *site, bool up)
{
    Direction way = site->cell.facing;
    site_add_on_side(site, up ? MESH_MOUTH_UP : MESH_MOUTH_DOWN, way, site->heights->floor);
    bool has_room = known_cell(site->known, point_step(site->at, way)).floor == FLOOR_ROCK;
    MeshId mesh = has_room ? (up ? MESH_TUNNEL_UP : MESH_TUNNEL_DOWN)
                           : (up ? MESH_FLAT_TUNNEL_UP : MESH_FLAT_TUNNEL_DOWN);
    Instance *tunnel = &site_add_on_side(site, mesh, way, site->heights->floor)->instance;
    memset(tunnel->light.walls, 0, sizeof tunnel->light.walls);
    tunnel->floor -= 2 * BELOW_FLOOR;
    tunnel->ceiling = site->heights->floor + 3;
}

// A teleporter's has faded while its gate is shut.
static void add_glow(CellSite *site, Effect effect)
{
    site_add_effect(site, effect, NORTH)->opening = known_floor_is_shut(site->known, site->at);
    site->pieces->of[site->pieces->count - 1].part =
        site->cell.floor == FLOOR_TELEPORTER ? PART_FLOOR : PART_NONE;
}

// What some floors have besides their model.
static void add_extras(CellSite *site)
{
    FloorKind floor = site->cell.floor;
    if (floor_is_stairs(floor) && side_is_masonry(site->sides[site->cell.facing])) {
        add_tunnel(site, floor == FLOOR_STAIRS_UP);
    } else if (floor == FLOOR_STAIRS_DOWN) {
        site_add(site, MESH_STAIR_END, site->cell.facing);
    } else if (floor_is_pit(floor) &&
               !step_link(site->known->dungeon, site_place(site), &(Link){0})) {
        site_add(site, MESH_GRATE, NORTH);
    } else if (floor == FLOOR_TELEPORTER || floor == FLOOR_EXIT) {
        add_glow(site, floor == FLOOR_EXIT ? EFFECT_EXIT_RING : EFFECT_TELEPORTER_RING);
        add_glow(site, floor == FLOOR_EXIT ? EFFECT_EXIT_GLOW : EFFECT_TELEPORTER_GLOW);
    } else if (floor == FLOOR_SPINNER) {
        site_add_effect(site, EFFECT_SPINNER, NORTH);
    }
}

// A puzzle's floor is darker than its crates. A ruin's has patches of dirt, which are chosen by
// corner so that they run on from cell to cell.
static void dim_floor(const CellSite *site, Instance *floor)
{
    const Room *room = site->heights->room;
    bool is_ruin = room && room->dressing.character == CHARACTER_RUIN;
    const Level *level = site->known->level;
    bool is_board = level_is_puzzle(level);
    for (int i = 0; i < 4 && (is_ruin || is_board); i++) {
        Point corner = corner_of_cell(site->wrapped, (Direction)i);
        uint32_t percent = is_board ? 60 : 45 + random_at(corner.x, corner.y, SALT_DIRT) % 56;
        floor->light.undimmed[i] = (uint8_t)(floor->light.undimmed[i] * percent / 100);
    }
}

static void add_surface(CellSite *site)
{
    if (site->known->level->picture.pixels) {
        site_add(site, MESH_PAINTED_FLOOR, NORTH)->instance.variant =
            picture_light_shines(site->known->level);
        return;
    }
    bool is_cave = site_is_cave(site);
    Instance *floor = &site_add(site,
                                is_cave              ? MESH_ROCK_FLOOR
                                : site->heights->sky ? MESH_GROUND
                                                     : MESH_FLOOR,
                                NORTH)
                           ->instance;
    // A rare variant may bear a carving, which must not be taken for whatever stands on it. A
    // warped floor shows more than one repeat, which only the first variant is sure to allow.
    if (site->cell.floor == FLOOR_PLAIN && site->cell.door == SIDE_OPEN && !site->cell.goal &&
        (is_cave || !site->shape->warped)) {
        floor->variant = site_variant(site, SALT_FLOOR);
    }
    // Nor for a crate's goal.
    if (floor->variant == RARE_VARIANT && site->known->level->counts.crates > 0) {
        floor->variant = 0;
    }
    dim_floor(site, floor);
    if (is_cave) {
        floor->roughness = site->shape->roughness;
    }
}

static void add_model(CellSite *site, const Model *model)
{
    FloorKind floor = site->cell.floor;
    Instance *instance =
        &site_add(site, mesh_of_floor(floor), floor_is_stairs(floor) ? site->cell.facing : NORTH)
             ->instance;
    const Room *room = site->heights->room;
    if (model->tall && room) {
        float height =
            room_height_at(room, (float)site->wrapped.x + 0.5F, (float)site->wrapped.y + 0.5F);
        cage_set_top(&instance->cage, height);
        if (height < site->heights->top) {
            Cage *impost = &site_add(site, MESH_IMPOST, NORTH)->instance.cage;
            impost->base = height;
            for (int i = 0; i < 4; i++) {
                impost->x[i] *= 2;
                impost->z[i] *= 2;
            }
        }
    }
    if (model->replaces_floor && model->pass == PASS_SOLID) {
        instance->floor -= BELOW_FLOOR;
    }
    add_extras(site);
}

static void add_puzzle(CellSite *site)
{
    if (site->cell.goal) {
        site_add_effect(site, EFFECT_GOAL, NORTH);
    }
    if (known_has_crate(site->known, site->at)) {
        site_add(site, MESH_CRATE, NORTH);
        if (site->cell.goal) {
            site_add_effect(site, EFFECT_CRATE_PLACED, NORTH);
        }
    }
}

void build_floor(CellSite *site)
{
    const Model *model = mesh_model(mesh_of_floor(site->cell.floor));
    bool is_replaced = site->cell.floor == FLOOR_COLUMN &&
                       cell_props_replace_column(&light_grid_at(site->light_grid, site->at)->props);
    if (model->build && !is_replaced) {
        add_model(site, model);
    }
    if (!model->replaces_floor) {
        add_surface(site);
    }
    add_puzzle(site);
}
