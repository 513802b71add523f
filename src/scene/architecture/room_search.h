// Divides a level's open floor into rectangles, the widest first.
#pragma once

#include "dungeon/level.h"

enum { ROOM_MIN_SPAN = 3 };

// Appends an Area for each declared vault or round room, or each part of one that later lines have
// left, and then for each hall that it finds. No two overlap. Takes time in proportion to the
// cells.
void room_search(const Level *level, GArray *areas);
