// The values that follow a key in the native format, read and written.
#pragma once

#include "dungeon/dungeon.h"

enum { NATIVE_VERSION = 2 };

// Reads "X,Y" and moves past it and any spaces after it.
bool value_take_point(const char **text, Point *point);

// Text may hold \n, \\ and \uXXXX; any other backslash stands for itself.
char *value_unescape(const char *text);
void value_append_escaped(GString *out, const char *text);

// The cell on which a plan marks a room's note, unless the file says.
static inline Point value_centre(Area area)
{
    return (Point){area.at.x + (area.width - 1) / 2, area.at.y + (area.height - 1) / 2};
}

// The word for each way of wrapping, by [wraps_y][wraps_x].
extern const char *const VALUE_WRAPS[2][2];

// From each level's name to its number, from 1, which is negated if several levels share the name.
GHashTable *value_level_numbers(const Dungeon *dungeon);

// The key of each kind of note.
extern const char *const VALUE_NOTE_KEYS[NOTE_KIND_COUNT];
