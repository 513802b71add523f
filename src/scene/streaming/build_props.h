// Adds a cell's props and ladders.
#pragma once

#include "scene/streaming/cell_site.h"

void build_props(CellSite *site);
