// The geometry of a round room: the ellipse within a rectangle of cells, and the staircase of cell
// sides that stands for it on the grid.
#pragma once

#include <stdint.h>

#include "dungeon/place.h"

enum { CORNER_UNITS = 256 }; // to a cell

// Whether a cell's middle lies inside the ellipse, or on it. Exact.
static inline bool round_contains(Area room, Point cell)
{
    if (!area_contains(room, cell)) {
        return false;
    }
    int64_t x = (int64_t)(2 * (cell.x - room.at.x) + 1 - room.width) * room.height;
    int64_t y = (int64_t)(2 * (cell.y - room.at.y) + 1 - room.height) * room.width;
    int64_t radius = (int64_t)room.width * room.height;
    return x * x + y * y <= radius * radius;
}

// The move, in CORNER_UNITS, that takes a corner of the grid from the staircase onto the ellipse;
// (0,0) for any other corner. Corner x,y is the north-west one of cell x,y. It is for drawing
// only, since it uses floating point.
Point round_corner_offset(Area room, Point corner);
