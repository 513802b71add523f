// The corners of the grid as the walker knows them, and how they move to make round rooms round.
// `corner` NORTH is a cell's north-west corner, and the others follow clockwise. Both answers
// depend on what is known of the four cells around the corner, and of no others.
#pragma once

#include "dungeon/round.h"
#include "game/known_level.h"

// The cells that are joined to `at` around a corner, through sides that are not masonry on either
// face. Bit 0 is the cell north-west of the corner, and the others follow clockwise. It is the
// same for every cell of the group, and 0 for rock.
unsigned known_corner_cells(const KnownLevel *known, Point at, Direction corner);

// How far the corner moves for that group, in CORNER_UNITS. The corners on a round room's edge move
// onto its ellipse. They stop short where they must, so that every cell stays convex, and a corner
// that two round rooms share stays put.
Point known_corner_offset(const KnownLevel *known, Point at, Direction corner);
