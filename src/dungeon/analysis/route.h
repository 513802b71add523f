// The fewest steps between two places, through doors, stairs, pits and teleporters.
#pragma once

#include "dungeon/step.h"

// Stands in for step_take, so that a route can keep to less than the dungeon allows.
typedef bool RouteStepper(const void *context, Place from, Direction direction, Step *step);

// Returns the Direction of each step, or NULL if there is no way.
GArray *route_find(const Dungeon *dungeon, Place from, Place to, RouteStepper *stepper,
                   const void *context);
