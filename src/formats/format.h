// Detects a map file's format and loads it as a Dungeon.
#pragma once

#include "formats/wall_choices.h"

// Whose rules turn a file into a grid. Only READ_AS_1_0 changes what the readers do; with none
// given, the window may choose it for the sake of a saved walk.
typedef enum ReadAs { READ_AS_AUTO, READ_AS_1_0, READ_AS_LATEST } ReadAs;

typedef struct LoadOptions {
    const char *format; // a format's name, or NULL to detect it from the content
    const char *walls;  // the --walls option, or NULL
    int read_as;        // a ReadAs, or negative if not given
} LoadOptions;

Dungeon *format_load(const char *path, LoadOptions options, GError **error);

// The same for bytes in memory, which must be followed by a NUL.
Dungeon *format_read(const char *path, const char *bytes, size_t size, LoadOptions options,
                     GError **error);

// Whether format_list_walls works for the format of this name.
bool format_lists_walls(const char *name);

// What could be wall in a map, whether or not it loads. Fails for a format that says what is.
WallChoices *format_list_walls(const char *path, LoadOptions options, GError **error);
