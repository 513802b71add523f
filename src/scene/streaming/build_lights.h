// Adds what shows of a cell's lights: flames, the glow round them, and shadows on its floor. Also
// its figure.
#pragma once

#include "scene/lighting/lighting.h"
#include "scene/streaming/cell_site.h"

void build_lights(CellSite *site, const CellLighting *lighting);
