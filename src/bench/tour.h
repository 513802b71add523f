// The benchmark's route: a seeded walk over one level that prefers unvisited cells.
#pragma once

#include "game/script.h"

// Exactly `steps` steps, none blocked. NULL if the walker cannot take a step and come back.
Script *tour_plan(const Game *game, int steps, uint64_t seed);
