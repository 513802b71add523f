// The walls of a drawing as loose segments, in OUTLINE_UNITS. Two are joined where their ends are
// equal.
#pragma once

#include "dungeon/level.h"

typedef struct DrawnWall {
    Point from;
    Point to;
    int drift; // at most this far from what was drawn
} DrawnWall;

static inline DrawnWall *drawn_wall(const GArray *walls, guint index)
{
    return &g_array_index(walls, DrawnWall, index);
}

static inline Point drawn_wall_other_end(const DrawnWall *wall, Point end)
{
    return point_equal(wall->from, end) ? wall->to : wall->from;
}

// From a point to the nearest part of a wall.
double drawn_wall_distance(DrawnWall wall, Point point);

// Drops walls of no length, and all but one of those with the same ends.
void drawn_walls_drop_repeats(GArray *walls);

// The same, and makes one wall of those that overlap or follow one another on a straight line.
void drawn_walls_merge(GArray *walls);

// Joins them into polylines: a GArray of Point for each.
GPtrArray *drawn_walls_chain(const GArray *walls);

#define WALL_END_OF_PORTAL G_MAXUINT

typedef struct WallEnd {
    Point at;
    guint wall; // an index, or WALL_END_OF_PORTAL
} WallEnd;

// Every end, cell by cell, with equal points together. `portals` may be NULL.
GArray *wall_ends_new(const GArray *walls, const GArray *portals);

static inline const WallEnd *wall_end(const GArray *ends, guint index)
{
    return &g_array_index(ends, WallEnd, index);
}

static inline Point outline_cell(Point point)
{
    return (Point){point.x / OUTLINE_UNITS, point.y / OUTLINE_UNITS};
}

// Appends the different points of the cells that lie within `margin` of a stretch, from at most
// `max_ends` ends in each.
void wall_ends_near(const GArray *ends, const Stretch *stretch, int margin, guint max_ends,
                    GArray *points);
