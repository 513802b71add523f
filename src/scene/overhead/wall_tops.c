// Whatever lies unseen behind walls is shown as rock, so no secret shows from above.
#include "scene/overhead/wall_tops.h"

#include "scene/overhead/low_walls.h"
#include "scene/streaming/cell_site.h"

typedef struct Overview {
    const DungeonMap *map;
    const KnownLevel *known;
    Point centre;
    const Visibility *visibility;
} Overview;

static bool has_wall(const Overview *overview, Point offset, Direction side)
{
    Point at = point_add(overview->centre, offset);
    bool is_seen = !overview->known->level->fitting;
    for (const Piece *piece = dungeon_map_pieces(overview->map, offset); piece && !is_seen;
         piece = piece->next) {
        is_seen = piece->mesh == MESH_WALL && piece->side == side &&
                  piece_is_explored(piece, overview->known, at);
    }
    return is_seen && side_is_masonry(known_side(overview->known, at, side));
}

// An unknown cell that known ones face only with walls, or that fills the corner behind two.
static bool seems_solid(const Overview *overview, Point offset)
{
    if (visibility_shows(overview->visibility, offset)) {
        return false;
    }
    bool walled = false;
    for (Direction way = NORTH; way <= WEST; way++) {
        Direction back = direction_opposite(way);
        Point beside = point_step(offset, way);
        Point diagonal = point_step(beside, direction_turn(way, 1));
        if (visibility_shows(overview->visibility, beside)) {
            if (!has_wall(overview, beside, back)) {
                return false;
            }
            walled = true;
        }
        walled = walled || (visibility_shows(overview->visibility, diagonal) &&
                            has_wall(overview, diagonal, back) &&
                            has_wall(overview, diagonal, direction_turn(back, 1)));
    }
    return walled;
}

// A block follows the corners of the shown cells around it, and is as high as their walls.
static Instance block_at(const DungeonMap *map, const Overview *overview, Point offset)
{
    Instance block = instance_at(point_add(overview->centre, offset), NORTH);
    float top = -CEILING_NONE;
    block.cage.base = CEILING_NONE;
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        for (Direction i = NORTH; i <= WEST; i++) {
            Point near = cell_at_corner(corner_of_cell(offset, corner), (int)i);
            const CellShape *shape = dungeon_map_shape(map, near);
            if (shape && visibility_shows(overview->visibility, near)) {
                block.cage.x[corner] =
                    shape->cage.x[direction_opposite(i)] + (float)(near.x - offset.x);
                block.cage.z[corner] =
                    shape->cage.z[direction_opposite(i)] + (float)(near.y - offset.y);
                block.cage.base = fminf(block.cage.base, shape->heights.floor);
                top = fmaxf(top, shape->heights.datum + 1);
                block.theme = shape->heights.theme;
            }
        }
    }
    cage_set_top(&block.cage, top);
    block.floor = block.cage.base;
    block.ceiling = CEILING_NONE;
    memset(block.light.undimmed, 255, sizeof block.light.undimmed);
    return block;
}

static void add_top(DrawListBuilder *builder, MeshId mesh, Instance instance, bool low_walls)
{
    instance.roughness = (Roughness){0};
    if (low_walls) {
        low_walls_lower(&instance, mesh);
    }
    draw_list_builder_add(builder, mesh, &instance);
}

void wall_tops_add(DrawListBuilder *builder, const DungeonMap *map, const Visibility *visibility,
                   bool low_walls)
{
    Overview overview = {map, dungeon_map_level(map), dungeon_map_centre(map), visibility};
    int reach = visibility->radius + 1;
    for (Point offset = {0, -reach}; offset.y <= reach; offset.y++) {
        for (offset.x = -reach; offset.x <= reach; offset.x++) {
            if (seems_solid(&overview, offset)) {
                add_top(builder, MESH_BLOCK, block_at(map, &overview, offset), low_walls);
            }
        }
    }
    for (int i = 0; i < visibility->count; i++) {
        Point offset = visibility->cells[i];
        for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
            if ((piece->mesh == MESH_WALL || piece->mesh == MESH_ROCK_WALL) &&
                piece_is_explored(piece, overview.known, point_add(overview.centre, offset)) &&
                !seems_solid(&overview, point_step(offset, piece->side))) {
                add_top(builder, MESH_COPING, piece->instance, low_walls);
            }
        }
    }
}
