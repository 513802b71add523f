// Breadth-first search for the shortest route, through doors, stairs, pits and teleporters.
#pragma once

#include "dungeon/step.h"

// A route's step, or its use of the lever, button or keyhole on a side.
typedef struct RouteMove {
    Direction way : 2;
    bool uses : 1;
} RouteMove;

// Used in place of step_take, so that the caller can restrict which steps are allowed.
typedef bool RouteStepper(const void *context, Place from, Direction direction, Step *step);

// Returns a RouteMove for each step, or NULL if there is no way. With no stepper, every step that
// step_take allows is taken, and the search is several times faster.
GArray *route_find(const Dungeon *dungeon, Place from, Place to, RouteStepper *stepper,
                   const void *context);

// The same, and faster, for a stepper that allows every step that step_plain_ways finds.
GArray *route_find_over_floor(const Dungeon *dungeon, Place from, Place to, RouteStepper *stepper,
                              const void *context);
