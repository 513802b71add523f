// Where a walker stands and walks on a fitted level: at its stands and along its corners, but round
// any prop or open leaf that is in the way. Coordinates are those of barriers.h.
#pragma once

#include "scene/camera/trail.h"
#include "scene/collision/fitted_barriers.h"

// The cell's stand, or a point near it that has more room. No door's state changes it.
vec2s fitted_rest(const DungeonMap *map, Point cell);

// The way of a step out of a cell, with the doors as they are now.
LegRoute fitted_route(const DungeonMap *map, Point from, Direction way);
