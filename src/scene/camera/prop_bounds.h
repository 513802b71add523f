// The upright cylinders round a cell's props, where they truly stand. The camera keeps out of
// them, and the pointer picks them. Coordinates are those of barriers.h.
#pragma once

#include "scene/camera/barriers.h"
#include "scene/dressing/cell_props.h"

typedef struct PropBound {
    CellProp prop;
    vec2s middle;
    float radius; // 0 for what lies flat on the floor or a wall
    float bottom; // above height 0
    float top;
} PropBound;

enum { MAX_PROP_BOUNDS = 9 * CELL_MAX_PROPS };

// Only `count` needs setting to begin.
typedef struct PropBounds {
    int count;
    PropBound of[MAX_PROP_BOUNDS];
} PropBounds;

void prop_bounds_add(PropBounds *bounds, const DungeonMap *map, Point cell);

// Sets the bounds to those of a cell and its eight neighbours.
void prop_bounds_around(PropBounds *bounds, const DungeonMap *map, Point cell);
