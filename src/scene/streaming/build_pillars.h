// Adds what stands on a cell's corners, and the walls that cross it at an angle.
#pragma once

#include "scene/streaming/cell_site.h"

void build_pillars(CellSite *site);
