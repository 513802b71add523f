// Draws a level's cells and sides in the native format.
#pragma once

#include "dungeon/level.h"

// Appends the grid, and then a line for each thing in a cell that the grid has no room to show.
void draw_level(GString *out, const Level *level);
