#include "scene/collision/barriers.h"

#include "dungeon/fit/fitting.h"
#include "scene/architecture/drawn_walls.h"

#define ROCK_REACH 0.1F // how far rough rock may stand proud of its cage

// An open leaf, in its doorway's cage: from the middle of the side, and into the cell.
#define LEAF_ASIDE 0.34F
#define LEAF_LENGTH 0.385F

#define LEVER_OUT 0.12F // from its wall to the middle of its handle
#define TRIGGER_REACH 0.06F

void barriers_add(Barriers *barriers, Barrier barrier)
{
    g_assert(barriers->count < MAX_BARRIERS);
    barriers->of[barriers->count++] = barrier;
}

void barriers_add_slabs(Barriers *barriers, const DungeonMap *map, Point cell)
{
    const Level *level = dungeon_map_level(map)->level;
    for (int i = 0; i < 25 && level->stretches->len > 0; i++) {
        Point near = {cell.x + i % 5 - 2, cell.y + i / 5 - 2};
        int count = 0;
        const Stretch *stretches = level_stretches_at(level, map_point(map, near), &count);
        // A fitted level's body may be far from the map's centre, and outside a small window.
        for (int j = 0; j < count && (level->fitting || dungeon_map_shape(map, near)); j++) {
            Segment segment =
                drawn_segment(drawn_line(&stretches[j]), point_sub(stretches[j].cell, near));
            barriers_add(barriers, (Barrier){.segment = segment,
                                             .reach = BARRIER_SLAB_REACH,
                                             .portal = stretches[j].portal});
        }
    }
}

// Its leaves are not on the side that its piece names; fitted_barriers.h has them.
static bool is_drawn_door(const DungeonMap *map, Point cell, const Piece *piece)
{
    const Level *level = dungeon_map_level(map)->level;
    Point at = map_point(map, cell);
    return level->fitting && (!SIDE_TRAITS[cell_side(level_cell(level, at), piece->side)].door ||
                              fitting_side_has_portal(level, at, piece->side));
}

void barriers_add_leaves(Barriers *barriers, const DungeonMap *map, Point cell, float reach,
                         bool shut_too)
{
    for (const Piece *piece = dungeon_map_pieces(map, cell); piece; piece = piece->next) {
        if (!mesh_model(piece->mesh)->hinged || piece->only_shut || piece->fills_cell ||
            is_drawn_door(map, cell, piece) || (piece->instance.opening == 0 && !shut_too)) {
            continue;
        }
        Segment side = barrier_of_side(map, cell, piece->side).segment;
        for (int sign = -1; sign <= 1; sign += 2) {
            vec2s hinge = glms_vec2_lerp(side.from, side.to, 0.5F + (float)sign * LEAF_ASIDE);
            vec2s tip = glms_vec2_muladds(segment_normal(side), LEAF_LENGTH, hinge);
            barriers_add(barriers, (Barrier){.segment = {hinge, tip}, .reach = reach});
        }
    }
}

void barriers_add_triggers(Barriers *barriers, const DungeonMap *map, Point cell, float reach)
{
    for (const Piece *piece = dungeon_map_pieces(map, cell); piece; piece = piece->next) {
        if (piece->mesh == MESH_TRIGGER_POST || piece->mesh == mesh_of_prop(PROP_LEVER)) {
            const Instance *instance = &piece->instance;
            float out = piece->mesh == MESH_TRIGGER_POST ? POST_DEPTH : LEVER_OUT;
            vec2s at = glms_vec2_muladds(point_vector(direction_offset(piece->side)), 0.5F - out,
                                         (vec2s){{instance->shift[0], instance->shift[1]}});
            at = glms_vec2_add(cage_warp(&instance->cage, at), point_vector(cell));
            barriers_add(barriers, (Barrier){{at, at}, .reach = reach + TRIGGER_REACH});
        }
    }
}

Barrier barrier_of_side(const DungeonMap *map, Point cell, Direction side)
{
    const CellShape *shape = dungeon_map_shape(map, cell);
    Cage cage = shape ? shape->cage : cage_square(0, 1);
    bool is_rock = shape && shape->heights.style == STYLE_CAVE &&
                   side_is_masonry(known_side(dungeon_map_level(map), map_point(map, cell), side));
    return (Barrier){
        {glms_vec2_add(cage_corner(&cage, side), point_vector(cell)),
         glms_vec2_add(cage_corner(&cage, direction_turn(side, 1)), point_vector(cell))},
        .reach = is_rock ? ROCK_REACH : 0,
        .one_sided = true};
}

// Where along a segment, from 0 to 1, a point is nearest.
static float nearest_share(Segment segment, vec2s point)
{
    vec2s along = glms_vec2_sub(segment.to, segment.from);
    return glm_clamp_zo(glms_vec2_dot(glms_vec2_sub(point, segment.from), along) /
                        fmaxf(glms_vec2_norm2(along), 1e-12F));
}

static float distance_to(Segment segment, vec2s point)
{
    return glms_vec2_distance(
        point, glms_vec2_lerp(segment.from, segment.to, nearest_share(segment, point)));
}

Contact barrier_contact(const Barrier *barrier, vec2s point)
{
    Segment segment = barrier->segment;
    float share = nearest_share(segment, point);
    if (barrier->one_sided && share > 0 && share < 1) {
        return (Contact){segment_front(segment, point) - barrier->reach, segment_normal(segment)};
    }
    vec2s away = glms_vec2_sub(point, glms_vec2_lerp(segment.from, segment.to, share));
    return (Contact){glms_vec2_norm(away) - barrier->reach, glms_vec2_normalize(away)};
}

bool barriers_cross(const Barriers *barriers, Segment path)
{
    for (const Barrier *barrier = barriers->of; barrier < barriers->of + barriers->count;
         barrier++) {
        if (!barrier->one_sided && segments_cross(path, barrier->segment)) {
            return true;
        }
    }
    return false;
}

float barrier_clearance(const Barrier *barrier, Segment path)
{
    Segment segment = barrier->segment;
    if (!barrier->one_sided && segments_cross(path, segment)) {
        return -2;
    }
    return glm_min(glm_min(distance_to(segment, path.from), distance_to(segment, path.to)),
                   glm_min(distance_to(path, segment.from), distance_to(path, segment.to))) -
           barrier->reach;
}

float barriers_clearance(const Barriers *barriers, Segment path)
{
    float least = INFINITY;
    for (int i = 0; i < barriers->count; i++) {
        least = glm_min(least, barrier_clearance(&barriers->of[i], path));
    }
    return least;
}
