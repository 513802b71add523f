// Adds what stands on a cell's sides: walls in their courses, doors, and the faces of ledges.
#pragma once

#include "scene/streaming/cell_site.h"

void build_walls(CellSite *site);
