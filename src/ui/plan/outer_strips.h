// Where a drawing's wall cuts a cell with its middle on the far side, that cell has its stand in
// the strip between the wall and the rock. Nobody can get there, and a plan that reveals every cell
// would take it for floor.
#pragma once

#include "game/known_level.h"

// For each cell of a fitted level, whether it stands in such a strip: a group of connected cells
// that are all cut by walls, bare and unexplored, with nothing between one of them and the rock.
// Free it with g_free.
bool *outer_strips_find(const KnownLevel *known);
