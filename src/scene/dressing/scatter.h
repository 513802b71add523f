// The props that lie here and there along the walls of caves and streets.
#pragma once

#include "scene/architecture/architecture.h"
#include "scene/dressing/cell_prop_list.h"

// The cell must be in a cave or under the sky. Passages one cell wide get nothing, so mazes stay
// clear.
void scatter_add(const Level *level, Point wrapped, const CellHeights *heights, PropSet avoided,
                 CellProps *props);
