// Decides which pieces a cell is built from. They depend only on what the walker knows of the cells
// around it, so any cell can be built at any time.
#pragma once

#include "scene/streaming/cell_site.h"

// `at` must lie in the area that the light grid was filled for.
void cell_builder_build(const LightGrid *light_grid, Point at, CellPieces *pieces);
