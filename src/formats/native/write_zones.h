// Writes a level's zones and `wall:` lines in the native format.
#pragma once

#include "dungeon/level.h"

// Appends a height, "sky" or "auto".
void write_ceiling(GString *out, int height);

// These lines must follow every `cell:` line of the grid.
void write_zones(GString *out, const Level *level);
void write_walls(GString *out, const Level *level);
