// What gives light in a cell: torches, props, the map's own lights, and the sky.
#pragma once

#include "scene/lighting/light_grid.h"

// Sets the cell's torches, sources, daylight and openness, from its props and heights.
void light_sources_find(LightCell *seen, const Architecture *architecture, Point wrapped,
                        Cell cell);

// The height of a prop's light.
float light_sources_prop_height(PropKind kind, const CellHeights *heights);
