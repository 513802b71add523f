// Line segments in whole numbers, so that a level is fitted the same way on every machine.
#pragma once

#include <glib.h>
#include <math.h>

#include "dungeon/place.h"

typedef struct LineSegment {
    Point from;
    Point to;
} LineSegment;

// Positive on one side of its line, and 0 on it.
static inline gint64 line_side(LineSegment line, Point point)
{
    return (gint64)(line.to.x - line.from.x) * (point.y - line.from.y) -
           (gint64)(line.to.y - line.from.y) * (point.x - line.from.x);
}

// A point on the wall counts as just east of it, or else just south, so no path slips through.
static inline bool line_has_on_left(LineSegment wall, Point point)
{
    gint64 side = line_side(wall, point);
    return side                       ? side > 0
           : wall.to.y != wall.from.y ? wall.to.y < wall.from.y
                                      : wall.to.x > wall.from.x;
}

static inline bool line_crosses(LineSegment path, LineSegment wall)
{
    gint64 first = line_side(path, wall.from);
    gint64 second = line_side(path, wall.to);
    return line_has_on_left(wall, path.from) != line_has_on_left(wall, path.to) &&
           !(first > 0 && second > 0) && !(first < 0 && second < 0);
}

// The point at a share of its length, rounded.
static inline Point line_point_at(LineSegment line, double share)
{
    return (Point){line.from.x + (int)lround(share * (line.to.x - line.from.x)),
                   line.from.y + (int)lround(share * (line.to.y - line.from.y))};
}

static inline gint64 point_distance_squared(Point a, Point b)
{
    return (gint64)(a.x - b.x) * (a.x - b.x) + (gint64)(a.y - b.y) * (a.y - b.y);
}

// For segments and distances of a few cells.
static inline gint64 line_distance_squared(LineSegment line, Point point)
{
    gint64 length = point_distance_squared(line.from, line.to);
    gint64 along = (gint64)(line.to.x - line.from.x) * (point.x - line.from.x) +
                   (gint64)(line.to.y - line.from.y) * (point.y - line.from.y);
    if (along <= 0 || along >= length) {
        return point_distance_squared(along <= 0 ? line.from : line.to, point);
    }
    return line_side(line, point) * line_side(line, point) / length;
}

// Exact, since a double holds these numbers and its square root is correctly rounded.
static inline int whole_root(gint64 squared)
{
    return (int)sqrt((double)squared);
}
