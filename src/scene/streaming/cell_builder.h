// Decides which pieces a cell is built from. They depend on how the cells around it known, and on
// nothing else, which is what lets any cell be built at any time.
#pragma once

#include "scene/lighting/light_grid.h"
#include "scene/streaming/piece.h"

// Floor and ceiling 2; a beam, or the door and its marks, 6; a floor's fittings 3; goal, crate and
// its mark 3; and for each side a wall, sconce, flame, mark, bank and corner, 6.
enum { CELL_MAX_PIECES = 2 + 6 + 3 + 3 + 4 * 6 };

// `at` lies in the surveyed area. Returns the pieces as a list, which is empty for rock.
Piece *cell_builder_build(const LightGrid *light_grid, Point at, PieceStore store);

// An instance in the middle of a cell, turned to a side, with no light.
Instance instance_at(Point at, Direction side);
