// Decides which pieces a cell is built from. They depend only on what the walker knows of the cells
// around it, so any cell can be built at any time.
#pragma once

#include "scene/lighting/light_grid.h"
#include "scene/streaming/piece.h"

// Floor and ceiling 2; a beam, or the door and its marks, 6; a floor's fittings 3; goal, crate and
// its mark 3; and for each side a wall, sconce, flame, mark, bank and corner, 6.
enum { CELL_MAX_PROPS = 4, CELL_MAX_PIECES = 2 + 6 + 3 + 3 + 4 * 6 + CELL_MAX_PROPS };

typedef struct CellPieces {
    int count; // 0 for rock
    Piece of[CELL_MAX_PIECES];
} CellPieces;

// `at` must lie in the area that the light grid was filled for.
void cell_builder_build(const LightGrid *light_grid, Point at, CellPieces *pieces);

// An instance in the middle of a cell, turned to a side, with no light.
Instance instance_at(Point at, Direction side);
