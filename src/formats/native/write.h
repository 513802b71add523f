// Writes a finished dungeon in the native format. Reading the text gives the same dungeon, less
// what has no effect: whatever a cell of rock holds, and walls that face rock.
#pragma once

#include "dungeon/dungeon.h"

GString *native_text(const Dungeon *dungeon);

// Refuses to write a file that would be too large to read.
bool native_write(const Dungeon *dungeon, const char *path, GError **error);
