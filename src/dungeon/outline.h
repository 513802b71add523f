// Walls that are not the sides of cells: polylines at any angle, cut into a stretch for each cell
// that they cross.
#pragma once

#include "dungeon/place.h"

enum {
    OUTLINE_UNITS = 1000,   // to a cell; whole multiples are the corners of cells
    CELL_MAX_STRETCHES = 8, // a level with more in one cell is refused
};

typedef struct Stretch {
    Point cell;
    Point from; // in OUTLINE_UNITS from the cell's north-west corner, each 0 to OUTLINE_UNITS
    Point to;
    bool starts; // `from` is a point of the polyline, and not only where it enters the cell
    bool ends;   // the same for `to`
} Stretch;
