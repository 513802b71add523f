#include "scene/streaming/build_pillars.h"

#include "game/known_corner.h"
#include "scene/architecture/bays.h"
#include "scene/architecture/drawn_walls.h"

enum { SALT_STALAGMITES = 120 };

typedef enum Junction { JUNCTION_NONE, JUNCTION_STRAIGHT, JUNCTION_TURN } Junction;

// Each cell builds its own quarter of a corner's pillar, so they all must come to the same answer.
static Junction junction_at(const CellSite *site, Direction first)
{
    Direction second = direction_turn(first, -1);
    SideKind own_first = site->sides[first];
    SideKind own_second = site->sides[second];
    if (side_is_built(own_first) && side_is_built(own_second)) {
        return side_is_masonry(own_first) && side_is_masonry(own_second) ? JUNCTION_TURN
                                                                         : JUNCTION_NONE;
    }
    SideKind past_first = drawn_side(site->known, point_step(site->at, first), second);
    SideKind past_second = drawn_side(site->known, point_step(site->at, second), first);
    if (!side_is_built(own_first) && !side_is_built(own_second)) {
        return side_is_built(past_first) || side_is_built(past_second) ? JUNCTION_TURN
                                                                       : JUNCTION_NONE;
    }
    SideKind own = side_is_built(own_first) ? own_first : own_second;
    SideKind onward = side_is_built(own_first) ? past_second : past_first;
    return !side_is_built(onward)                            ? JUNCTION_TURN
           : side_is_masonry(own) && side_is_masonry(onward) ? JUNCTION_STRAIGHT
                                                             : JUNCTION_NONE;
}

typedef struct Surroundings {
    bool any_room;
    bool one_room; // all of the corner's cells are in this cell's
    bool all_open;
    float lowest_floor;
    float lowest_clear;
    float lowest_spring; // of the rooms among them
} Surroundings;

static Surroundings surroundings_of(const CellSite *site, Direction corner)
{
    unsigned cells = known_corner_cells(site->known, site->at, corner);
    Surroundings around = {false,
                           site->heights->room != NULL,
                           cells == 15,
                           site->heights->floor,
                           site->heights->clear,
                           site->heights->clear};
    for (int i = 0; i < 4; i++) {
        if (cells >> i & 1) {
            const CellHeights *heights =
                site_heights_at(site, cell_at_corner(corner_of_cell(site->at, corner), i));
            around.any_room |= heights->room != NULL;
            around.one_room &= heights->room == site->heights->room;
            around.lowest_floor = fminf(around.lowest_floor, fminf(heights->floor, heights->datum));
            around.lowest_spring =
                heights->room ? fminf(around.lowest_spring, heights->clear) : around.lowest_spring;
            around.lowest_clear = fminf(around.lowest_clear, heights->clear);
        }
    }
    return around;
}

// It stands proud of the walls, so their shade does not fall on it. Its cage is square, since the
// four quarters of a warped corner would not make a circle.
static Instance *add_quarter(CellSite *site, MeshId mesh, Direction corner, float base, float top)
{
    Instance *quarter = &site_add(site, mesh, corner)->instance;
    quarter->cage = cage_square(base, top);
    vec2s moved =
        glms_vec2_sub(cage_corner(&site->shape->cage, corner), cage_corner(&quarter->cage, corner));
    for (int i = 0; i < 4; i++) {
        quarter->cage.x[i] += moved.x;
        quarter->cage.z[i] += moved.y;
    }
    memset(quarter->light.walls, 0, sizeof quarter->light.walls);
    return quarter;
}

static void add_column(CellSite *site, Direction corner)
{
    Surroundings around = surroundings_of(site, corner);
    Point point = corner_of_cell(site->wrapped, corner);
    float top = site_is_cave(site) ? site->shape->cage.top[corner]
                : around.one_room
                    ? room_height_at(site->heights->room, (float)point.x, (float)point.y)
                    : around.lowest_clear - (around.any_room ? 0.1F : 0);
    add_quarter(site, mesh_of_prop(PROP_COLUMN), corner, around.lowest_floor, top);
    if (corner == NORTH && site->heights->room && top < site->heights->top - 0.15F &&
        around.one_room) {
        Instance *impost = add_quarter(site, MESH_IMPOST, corner, top, site->heights->top);
        impost->shift[0] = impost->shift[1] = -0.5F;
    }
}

static bool wants_pillar(const CellSite *site, Direction corner, Junction junction)
{
    const Room *room = site->heights->room;
    Point point = corner_of_cell(site->wrapped, corner);
    Cage square = cage_square(0, 0);
    if (!glms_vec2_eqv(cage_corner(&site->shape->cage, corner), cage_corner(&square, corner))) {
        return false;
    }
    if (junction == JUNCTION_STRAIGHT) {
        point = room ? point : level_wrap(site->known->level, point);
        return room ? room_has_pillar(room, point) : (point.x + point.y) % 3 == 0;
    }
    // Beside a room, a portal frames the opening; but the end of a thin wall always needs covering.
    Surroundings around = surroundings_of(site, corner);
    return !around.any_room || around.all_open || (room && room_has_pillar(room, point));
}

static void add_corner(CellSite *site, Direction corner)
{
    const Level *level = site->known->level;
    if (level->props->len > 0 &&
        level_has_prop(level, (Prop){corner_of_cell(site->at, corner), PROP_COLUMN, NORTH})) {
        add_column(site, corner);
        return;
    }
    Junction junction = junction_at(site, corner);
    Point point = corner_of_cell(site->at, corner);
    if (junction == JUNCTION_NONE ||
        drawn_is_near(level, (Point){point.x * OUTLINE_UNITS, point.y * OUTLINE_UNITS},
                      OUTLINE_UNITS)) {
        return;
    }
    const CellHeights *heights = site->heights;
    if (!site_is_cave(site)) {
        if (wants_pillar(site, corner, junction)) {
            // Its quarters must share a foot and a head, whatever their cells' heights.
            Surroundings around = surroundings_of(site, corner);
            add_quarter(site, MESH_PILLAR, corner, around.lowest_floor,
                        heights->room && !around.all_open ? around.lowest_spring
                                                          : around.lowest_clear);
        }
    } else if (junction == JUNCTION_TURN && surroundings_of(site, corner).all_open) {
        add_quarter(site, mesh_of_prop(PROP_COLUMN), corner, heights->floor,
                    site->shape->cage.top[corner]);
    } else if (site_random(site, SALT_STALAGMITES + (int)corner) % 5 == 0 &&
               site->shape->roughness.amount[corner] && site->cell.floor == FLOOR_PLAIN &&
               light_grid_at(site->light_grid, site->at)->props.count == 0 && !level->exact &&
               level->counts.crates == 0) {
        site_add(site, MESH_STALAGMITES, corner);
    }
}

// The cage is a thin box along the stretch, a little longer so that it overlaps the next.
static void add_stretch(CellSite *site, const Stretch *stretch, float top)
{
    Segment line = drawn_segment(drawn_line(stretch), stretch->cell);
    const vec2s ends[] = {line.from, line.to};
    vec2s along = segment_direction(line);
    Instance *slab = &site_add(site, MESH_SLAB, NORTH)->instance;
    cage_set_top(&slab->cage, top);
    memset(slab->light.walls, 0, sizeof slab->light.walls);
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        bool at_end = corner == EAST || corner == SOUTH;
        float aside = (corner >= SOUTH ? 0.5F : -0.5F) * SLAB_THICKNESS;
        vec2s point = glms_vec2_muladds(along, at_end ? GAP : -GAP, ends[at_end]);
        slab->cage.x[corner] = point.x - aside * along.y;
        slab->cage.z[corner] = point.y + aside * along.x;
    }
    for (int end = 0; end < 2; end++) {
        if (end ? stretch->ends : stretch->starts) {
            Instance *post = &site_add(site, MESH_POST, NORTH)->instance;
            post->cage = cage_square(site->heights->floor, top);
            post->shift[0] = ends[end].x;
            post->shift[1] = ends[end].y;
            memset(post->light.walls, 0, sizeof post->light.walls);
        }
    }
}

void build_pillars(CellSite *site)
{
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        add_corner(site, corner);
    }
    int count = 0;
    const Stretch *stretches = level_stretches_at(site->known->level, site->at, &count);
    for (int i = 0; i < count && !site->known->level->fitting; i++) {
        add_stretch(site, &stretches[i],
                    cage_highest_top(&site->shape->cage) +
                        (site_is_cave(site) && !site->heights->sky ? 0.3F : 0));
    }
}
