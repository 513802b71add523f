// The upright cylinders round a cell's props, where they truly stand. The camera keeps out of
// them, and the pointer picks them. Coordinates are those of barriers.h.
#pragma once

#include "scene/collision/barriers.h"

typedef struct PropBound {
    CellProp prop;
    vec2s middle;
    vec2s wing; // a shelf is drawn out by this much to each side; else zero
    bool against_wall;
    float radius;  // 0 for what lies flat on the floor or a wall
    float bottom;  // above height 0
    float surface; // that the avatar can stand on
    float top;     // above any ornament or flame
} PropBound;

enum { MAX_PROP_BOUNDS = 9 * CELL_MAX_PROPS };

// Only `count` needs setting to begin.
typedef struct PropBounds {
    int count;
    PropBound of[MAX_PROP_BOUNDS];
} PropBounds;

// The line down the middle of its plan, which is a point for all but a shelf.
static inline Barrier prop_bound_barrier(const PropBound *bound)
{
    return (Barrier){
        {glms_vec2_sub(bound->middle, bound->wing), glms_vec2_add(bound->middle, bound->wing)},
        .reach = bound->radius};
}

void prop_bounds_add(PropBounds *bounds, const DungeonMap *map, Point cell);

// Sets the bounds to those of a cell and its eight neighbours.
void prop_bounds_around(PropBounds *bounds, const DungeonMap *map, Point cell);
