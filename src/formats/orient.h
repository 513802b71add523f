// Turns doors and stairs to suit their surroundings, for files that do not say how they stand.
#pragma once

#include "dungeon/level.h"

// A door comes to stand across its corridor, and stairs lead away from the floor before them.
void orient_cell(Level *level, Point at);

// The same for every door that fills a cell, and all stairs.
void orient_level(Level *level);
