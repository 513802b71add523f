// The last step of building a dungeon.
#pragma once

#include "dungeon/dungeon.h"

// Names unnamed levels, chooses missing starts and orders the tables. Fails if a level has no
// floor.
bool dungeon_finish(Dungeon *dungeon, GError **error);
