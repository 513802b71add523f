// Tells a town or a landscape from a dungeon, for maps that say nothing but what is blocked.
#pragma once

#include "dungeon/level.h"

// True if the level has wide spaces between solid blocks, and either runs off its edges or has
// some marsh or water: `wet_cells` of it. Mazes, grids of rooms and noise have no solid blocks.
bool outdoors_is_likely(const Level *level, size_t wet_cells);
