// The fewest steps between two places, through doors, stairs, pits and teleporters.
#pragma once

#include "dungeon/step.h"

// Says whether a route may use a step that the dungeon allows.
typedef bool RouteFilter(const void *context, Place from, Direction direction, const Step *step);

// Returns the Direction of each step, or NULL if there is no way. The filter may be NULL.
GArray *route_find(const Dungeon *dungeon, Place from, Place to, RouteFilter *filter,
                   const void *context);
