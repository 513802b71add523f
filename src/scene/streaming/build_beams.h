// A battle map's rooms have any shape, so no vault fits them. They get boards on a grid of beams.
#pragma once

#include "scene/streaming/cell_site.h"

// Call it once the cell's ceiling has been cut along its walls.
void build_beams(CellSite *site);
