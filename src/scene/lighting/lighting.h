// How wall torches light a cell. Worked out once, when the cell streams in.
#pragma once

#include "scene/draw_list.h"
#include "scene/lighting/light_grid.h"

// How many cells away a change to the dungeon can alter a cell's light.
enum { LIGHTING_RANGE = 5 };

enum { DARK_LEVEL = 14 }; // of 255: the light that is left in a dark zone

// All but `walls`. The cell must lie in the area that the light grid was filled for.
CellLight lighting_of_cell(const LightGrid *light_grid, Point at);
