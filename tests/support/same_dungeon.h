// Compares dungeons field by field.
#pragma once

#include "dungeon/dungeon.h"

// Fails unless they differ only in what has no effect: what rock holds, and walls that face rock.
void assert_same_dungeon(const Dungeon *actual, const Dungeon *expected);

// The same for two levels, but for their names.
void assert_same_level(const Level *actual, const Level *expected);
