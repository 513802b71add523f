// Convex polygons, cut from a cell by the lines of its walls.
#pragma once

#include "base/vec2d.h"
#include "dungeon/fit/segment.h"
#include "dungeon/outline.h"

enum { POLYGON_MAX_CORNERS = 4 + CELL_MAX_STRETCHES };

// In OUTLINE_UNITS, and clockwise as seen on a plan.
typedef struct Polygon {
    Vec2d corners[POLYGON_MAX_CORNERS];
    int count;
} Polygon;

// A whole cell, from its north-west corner.
static const Polygon POLYGON_CELL = {
    {{0, 0}, {OUTLINE_UNITS, 0}, {OUTLINE_UNITS, OUTLINE_UNITS}, {0, OUTLINE_UNITS}}, 4};

// As line_side.
static inline double polygon_side(LineSegment line, Vec2d point)
{
    return (line.to.x - line.from.x) * (point.y - line.from.y) -
           (line.to.y - line.from.y) * (point.x - line.from.x);
}

// The part where polygon_side has the sign of `sign`. It has under three corners if there is none.
Polygon polygon_clip(const Polygon *polygon, LineSegment line, double sign);

// The mean of its corners.
Vec2d polygon_middle(const Polygon *polygon);
