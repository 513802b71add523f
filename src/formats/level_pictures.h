// Decodes the pictures of a dungeon's levels. Reading a map does not, since that takes seconds and
// only what draws has a use for them. Afterwards the renderer, the automap and the printed plan all
// read the same `level->picture.pixels`, and do without where that is NULL.
#pragma once

#include "dungeon/check/report.h"
#include "image/pyramid.h"

// All three are over all levels.
enum {
    LEVEL_PICTURES_MAX_COUNT = 64,
    LEVEL_PICTURES_MAX_FILE_PIXELS = 1 << 30,
    // Kept, in equal shares. Larger pictures are halved, so together they take 342 MiB at most.
    LEVEL_PICTURES_MAX_PIXELS = 1 << 26,
};

// Call it before the dungeon is shared with anything. A picture that cannot be read is left out.
// Returns a message about the first such, else NULL. Free it with g_free.
char *level_pictures_decode(Dungeon *dungeon, const char *map_path);

// Adds a problem for each picture that cannot be read, at the start of its level.
void level_pictures_check(const Dungeon *dungeon, const char *map_path, Report *report);
