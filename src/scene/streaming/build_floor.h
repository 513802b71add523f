// Adds a cell's floor, and what stands on it.
#pragma once

#include "scene/streaming/cell_site.h"

void build_floor(CellSite *site);
