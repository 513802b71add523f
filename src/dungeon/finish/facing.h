// Which way doors and stairs face, when a file does not say.
#pragma once

#include "dungeon/level.h"

// A door stands across its corridor, and stairs lead away from the floor they are reached from.
// North for any other cell. Looks at no cell's own facing.
Direction facing_guess(const Level *level, Point at);

// Sets the facing of every door and flight of stairs.
void facing_guess_all(Level *level);
