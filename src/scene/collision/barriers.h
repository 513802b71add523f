// What the eye and the free body keep clear of, as line segments on the plan. Cells are offsets
// from the centre of a DungeonMap, and points count from the middle of that cell.
#pragma once

#include "geometry/dimensions.h"
#include "scene/dressing/cell_props.h"
#include "scene/segment.h"
#include "scene/streaming/dungeon_map.h"

// How far a `wall:` line's posts reach from it. Its slabs count as that thick too, so that nothing
// catches on a post.
#define BARRIER_SLAB_REACH (0.85F * SLAB_THICKNESS)

typedef struct Barrier {
    Segment segment;
    float reach;    // of its surface, from the segment
    bool one_sided; // whatever is behind it is inside it; its front is on the right
    int portal;     // as in Stretch
    bool is_folded; // a leaf that lies back along its wall
} Barrier;

// The stretches of 25 cells with six leaves each, and the sides, corners, leaves and props of 9.
enum { MAX_BARRIERS = 7 * 25 * CELL_MAX_STRETCHES + 9 * (6 * DIRECTION_COUNT + CELL_MAX_PROPS) };

// Only `count` needs setting to begin.
typedef struct Barriers {
    int count;
    Barrier of[MAX_BARRIERS];
} Barriers;

typedef struct Contact {
    float distance; // to the surface; negative inside
    vec2s normal;   // the way out
} Contact;

void barriers_add(Barriers *barriers, Barrier barrier);

// Adds the `wall:` lines of the cells within two of one, and their drawn windows and doors, even
// those that are open.
void barriers_add_slabs(Barriers *barriers, const DungeonMap *map, Point cell);

// Adds the leaves of the doors on a cell's sides, as they stand when open.
void barriers_add_leaves(Barriers *barriers, const DungeonMap *map, Point cell, float reach,
                         bool shut_too);

// The handles of levers, and the posts that triggers stand on where they have no wall.
void barriers_add_triggers(Barriers *barriers, const DungeonMap *map, Point cell, float reach);

Contact barrier_contact(const Barrier *barrier, vec2s point);
bool barriers_cross(const Barriers *barriers, Segment path);

// The least distance from a path to any surface; below -1 if it crosses one.
float barriers_clearance(const Barriers *barriers, Segment path);
float barrier_clearance(const Barrier *barrier, Segment path);

// One side of a cell's cage, facing in.
Barrier barrier_of_side(const DungeonMap *map, Point cell, Direction side);

static inline Point cell_under(vec2s point)
{
    return (Point){(int)lroundf(point.x), (int)lroundf(point.y)};
}

static inline vec2s point_vector(Point point)
{
    return (vec2s){{(float)point.x, (float)point.y}};
}

// The cell of the level at an offset from the map's centre; not wrapped.
static inline Point map_point(const DungeonMap *map, Point cell)
{
    Point centre = dungeon_map_centre(map);
    return point_add(centre, cell);
}
