// The heights, round rooms and walls of random_built_dungeon.
#pragma once

#include "base/random.h"
#include "dungeon/dungeon.h"

// Adds zones, ladders and `wall:` lines to a level that is not finished. It spares the start.
void random_architecture(Random *random, Dungeon *dungeon, Level *level);

// A point in OUTLINE_UNITS. Most lie on a corner, a middle or a side, where mistakes are likeliest.
Point random_wall_point(Random *random, const Level *level);
