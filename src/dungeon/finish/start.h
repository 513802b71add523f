// Where to start, and which way to face, when a file does not say.
#pragma once

#include "dungeon/level.h"

// A cell of the level's largest connected region: `preferred` if it lies there, else the first
// plain one in row order. `preferred` may be NULL.
Point start_choose(const Level *level, const Point *preferred);

// The direction of the longest open run; ties go north, east, south, west.
Direction start_facing(const Level *level, Point at);

// The part of the floor that lies in its largest connected area, from 0 to 1. A low one suggests
// that a reader has guessed the walls wrongly.
double level_largest_share(const Level *level);
