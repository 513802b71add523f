// Decides which pieces a cell is built from. They depend on how the cells around it look, and on
// nothing else, which is what lets any cell be built at any time.
#pragma once

#include "scene/piece.h"
#include "scene/survey.h"

// Floor and ceiling 2; a beam, or the door and its marks, 6; a floor's fittings 3; goal, crate and
// its mark 3; and for each side a wall, sconce, flame, mark, bank and corner, 6.
enum { FURNISH_MAX_PIECES = 2 + 6 + 3 + 3 + 4 * 6 };

// `at` lies in the surveyed area. Returns the pieces as a list, which is empty for rock.
Piece *furnish_cell(const Survey *survey, Point at, PieceStore store);

// An instance in the middle of a cell, turned to a side, with no light.
Instance furnish_instance(Point at, Direction side);
