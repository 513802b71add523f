// How much room there is around a corner of the grid.
#pragma once

#include "dungeon/level.h"

enum { CLEARANCE_MAX = 4 };

// The distance to the nearest wall or door as it is first seen, in cells, up to CLEARANCE_MAX.
// Whatever lies behind a wall is further away than that wall, so a secret cannot change it.
float clearance_at(const Level *level, Point corner);
