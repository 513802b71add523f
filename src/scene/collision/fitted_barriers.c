#include "scene/collision/fitted_barriers.h"

#include "geometry/dimensions.h"
#include "scene/architecture/drawn_door.h"

#define FOLDED_RADIANS 2.3F

static const Level *level_of(const DungeonMap *map)
{
    return dungeon_map_level(map)->level;
}

vec2s fitted_point(const DungeonMap *map, Point point)
{
    return drawn_place(point, dungeon_map_centre(map));
}

bool fitted_owner(const DungeonMap *map, vec2s point, Point *cell)
{
    Point centre = dungeon_map_centre(map);
    Point at = {centre.x * OUTLINE_UNITS + (int)floorf((point.x + 0.5F) * OUTLINE_UNITS),
                centre.y * OUTLINE_UNITS + (int)floorf((point.y + 0.5F) * OUTLINE_UNITS)};
    Point owner = centre;
    bool is_owned = fitting_owner(level_of(map), at, &owner);
    *cell = point_sub(owner, centre);
    return is_owned;
}

bool fitted_side_is_drawn(const DungeonMap *map, Point cell, Direction side)
{
    Point at = map_point(map, cell);
    return SIDE_TRAITS[cell_side(level_cell(level_of(map), at), side)].derived ||
           fitting_side_has_portal(level_of(map), at, side);
}

bool fitted_step_passes(const DungeonMap *map, Point cell, Direction side, int portal)
{
    int count = 0;
    const PortalEdge *edges =
        fitting_edges_on_side(level_of(map), map_point(map, cell), side, &count);
    for (int i = 0; i < count; i++) {
        if (edges[i].portal == portal - 1) {
            return true;
        }
    }
    return false;
}

SideKind fitted_kind(const DungeonMap *map, const Barrier *barrier)
{
    return barrier->portal ? level_portal(level_of(map), barrier->portal - 1)->kind : SIDE_WALL;
}

bool fitted_is_open_door(const DungeonMap *map, const Barrier *barrier)
{
    return barrier->portal && known_portal_is_open(dungeon_map_level(map), barrier->portal - 1);
}

typedef enum Doors { DOORS_NONE, DOORS_SHUT, DOORS_UNPASSED } Doors;

static void add_drawn(Barriers *barriers, const DungeonMap *map, Point cell, Doors doors,
                      Direction way)
{
    int kept = barriers->count;
    barriers_add_slabs(barriers, map, cell);
    for (int i = kept; i < barriers->count; i++) {
        const Barrier *barrier = &barriers->of[i];
        if (!SIDE_TRAITS[fitted_kind(map, barrier)].door ||
            (doors == DOORS_SHUT && !fitted_is_open_door(map, barrier)) ||
            (doors == DOORS_UNPASSED && !fitted_step_passes(map, cell, way, barrier->portal))) {
            barriers->of[kept++] = *barrier;
        }
    }
    barriers->count = kept;
}

void fitted_add_walls(Barriers *barriers, const DungeonMap *map, Point cell)
{
    add_drawn(barriers, map, cell, DOORS_NONE, NORTH);
}

void fitted_add_shut(Barriers *barriers, const DungeonMap *map, Point cell)
{
    add_drawn(barriers, map, cell, DOORS_SHUT, NORTH);
}

void fitted_add_unpassed(Barriers *barriers, const DungeonMap *map, Point cell, Direction way)
{
    add_drawn(barriers, map, cell, DOORS_UNPASSED, way);
    fitted_add_sides(barriers, map, cell, &way);
}

void fitted_add_sides(Barriers *barriers, const DungeonMap *map, Point cell,
                      const Direction *passed)
{
    const KnownLevel *known = dungeon_map_level(map);
    for (int i = 0; i < 9 * DIRECTION_COUNT; i++) {
        Direction side = (Direction)(i / 9);
        Point near = {cell.x + i % 3 - 1, cell.y + i % 9 / 3 - 1};
        Point at = map_point(map, near);
        bool is_passed =
            passed && (side == *passed ? point_equal(near, cell)
                                       : side == direction_opposite(*passed) &&
                                             point_equal(point_step(near, side), cell));
        SideKind kind = known_side(known, at, side);
        if (!is_passed && known_cell(known, at).floor != FLOOR_ROCK && kind != SIDE_OPEN &&
            !fitted_side_is_drawn(map, near, side)) {
            Barrier barrier = barrier_of_side(map, near, side);
            barrier.one_sided = false;
            barriers_add(barriers, barrier);
        }
    }
}

Segment fitted_door_line(const DungeonMap *map, int portal)
{
    LineSegment front = drawn_door_front(level_of(map), portal - 1);
    return (Segment){fitted_point(map, front.from), fitted_point(map, front.to)};
}

// The leaf that hangs at one end of a door.
static void add_leaf(Barriers *barriers, const DungeonMap *map, int portal, Point end, float reach,
                     Leaves which)
{
    LineSegment front = drawn_door_front(level_of(map), portal - 1);
    float swing = drawn_door_swing(dungeon_map_level(map), portal - 1);
    const float angles[] = {swing, SWING_RADIANS, SWING_RADIANS / 2};
    int count = which == LEAVES_OPEN ? 1 : which == LEAVES_SWEEP ? 3 : 2;
    for (int i = 0; i < count; i++) {
        if (i == 0 || angles[i] < swing) {
            Segment leaf = drawn_door_leaf(drawn_segment(front, dungeon_map_centre(map)),
                                           point_equal(end, front.to), angles[i]);
            barriers_add(barriers, (Barrier){{leaf.from, leaf.to},
                                             .reach = reach,
                                             .is_folded = angles[i] > FOLDED_RADIANS});
        }
    }
}

void fitted_add_leaves(Barriers *barriers, const DungeonMap *map, Point cell, float reach,
                       Leaves which)
{
    for (int i = 0; i < 25; i++) {
        int count = 0;
        const Stretch *stretches = level_stretches_at(
            level_of(map), map_point(map, (Point){cell.x + i % 5 - 2, cell.y + i / 5 - 2}), &count);
        for (int j = 0; j < count; j++) {
            Barrier door = {.portal = stretches[j].portal};
            if (SIDE_TRAITS[fitted_kind(map, &door)].door != DOOR_LEAF ||
                (which < LEAVES_ALL && !fitted_is_open_door(map, &door))) {
                continue;
            }
            const Portal *ends = level_portal(level_of(map), door.portal - 1);
            if (stretches[j].starts) {
                add_leaf(barriers, map, door.portal, ends->from, reach, which);
            }
            if (stretches[j].ends) {
                add_leaf(barriers, map, door.portal, ends->to, reach, which);
            }
        }
    }
}

FittedHit fitted_first_hit(const DungeonMap *map, Segment path)
{
    FittedHit hit = {.share = INFINITY};
    // Each search covers two cells to either side, so one in every three cells misses nothing.
    int searches = 1 + (int)(glms_vec2_distance(path.from, path.to) / 3);
    for (int n = 0; n < searches; n++) {
        Barriers barriers;
        barriers.count = 0;
        vec2s middle = glms_vec2_lerp(path.from, path.to, ((float)n + 0.5F) / (float)searches);
        fitted_add_shut(&barriers, map, cell_under(middle));
        for (int i = 0; i < barriers.count; i++) {
            Segment line = barriers.of[i].segment;
            float front = segment_front(line, path.from);
            float share = front / (front - segment_front(line, path.to));
            if (segments_cross(path, line) && share < hit.share) {
                hit = (FittedHit){share, barriers.of[i]};
            }
        }
    }
    return hit;
}
