// The props that stand in a cell: those of the map, and those that its room is dressed with.
#pragma once

#include "scene/architecture/architecture.h"

enum { CELL_MAX_PROPS = 4 };

typedef struct CellProp {
    uint8_t kind; // a PropKind
    uint8_t side; // the Direction that its back is to
} CellProp;

typedef struct CellProps {
    int count;
    CellProp of[CELL_MAX_PROPS];
} CellProps;

// Leaves out torches, ladders and columns, which are built with their walls and corners. The light
// grid asks about hundreds of cells a step, so this is quick where there is nothing.
CellProps cell_props(const Architecture *architecture, Point wrapped, const CellHeights *heights);

// The height that a prop under a cell's ceiling hangs from, on a chain if the ceiling is higher.
float cell_props_hanging_height(const CellHeights *heights);
