// A StateGraph with a node for each region. It is small, but its costs are not distances.
#pragma once

#include "dungeon/analysis/regions.h"
#include "dungeon/analysis/states/graph.h"

// Borrows the regions. A node's id is its region's number.
StateGraph *region_graph_new(const Dungeon *dungeon, const Regions *regions);
