// Walls that are not the sides of cells: polylines at any angle, cut into a stretch for each cell
// that they cross.
#pragma once

#include "dungeon/kinds.h"
#include "dungeon/place.h"

enum {
    OUTLINE_UNITS = 1000,   // to a cell; whole multiples are the corners of cells
    CELL_MAX_STRETCHES = 8, // a level with more in one cell is refused
};

// A door or a window that stands where it is drawn, and not on a side of a cell.
typedef struct Portal {
    Point from; // in OUTLINE_UNITS
    Point to;
    SideKind kind; // of door, or SIDE_WINDOW
} Portal;

typedef struct Stretch {
    Point cell;
    Point from; // in OUTLINE_UNITS from the cell's north-west corner, each 0 to OUTLINE_UNITS
    Point to;
    bool starts; // `from` is a point of the polyline, and not only where it enters the cell
    bool ends;   // the same for `to`
    int portal;  // 0 for a wall, else 1 + an index into the level's portals
} Stretch;

// From the level's corner, for a point that counts from its cell's. Both are in OUTLINE_UNITS.
static inline Point outline_point(Point cell, Point offset)
{
    return (Point){cell.x * OUTLINE_UNITS + offset.x, cell.y * OUTLINE_UNITS + offset.y};
}

// Whether a segment in OUTLINE_UNITS runs along a line of the grid.
static inline bool outline_is_on_grid(Point from, Point to)
{
    return (from.x == to.x && from.x % OUTLINE_UNITS == 0) ||
           (from.y == to.y && from.y % OUTLINE_UNITS == 0);
}
