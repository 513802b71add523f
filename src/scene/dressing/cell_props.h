// The props that stand in a cell: those of the map, and those that its room is dressed with.
#pragma once

#include "scene/architecture/architecture.h"
#include "scene/dressing/cell_prop_list.h"

// Leaves out torches, ladders and columns, which are built with their walls and corners. The light
// grid asks about hundreds of cells a step, so this is quick where there is nothing.
CellProps cell_props(const Architecture *architecture, Point wrapped, const CellHeights *heights);

// A bit for each side where a prop leaves no room for a torch.
unsigned cell_props_covered_sides(const CellProps *props);

// Whether the props of a column's cell stand there in place of the column.
bool cell_props_replace_column(const CellProps *props);

// The height that a prop under a cell's ceiling hangs from, on a chain if the ceiling is higher.
float cell_props_hanging_height(PropKind kind, const CellHeights *heights);
