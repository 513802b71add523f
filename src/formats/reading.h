// What the readers of other programs' maps carry about while they work.
#pragma once

#include "formats/source.h"
#include "formats/tally.h"

typedef struct Reading {
    const Source *source;
    Dungeon *dungeon;
    GError **error;
    Level *level; // the one being filled
    Tally tally;  // for tally_report, at the end
} Reading;

// Sets the error, with the file's name in front, and gives false.
#define reading_fail(reading, ...)                                                                 \
    (error_at((reading)->error, (reading)->source->path, 0, __VA_ARGS__), false)

// A door works both ways, and one that faces north or east needs no line when it is converted.
static inline Direction reading_door_axis(Direction way)
{
    return (Direction)(way % 2);
}

// Adds a level of rock, and makes it the one being filled.
static inline bool reading_add_level(Reading *reading, gint64 width, gint64 height)
{
    reading->level = dungeon_add_level(reading->dungeon, width, height, reading->error);
    if (!reading->level) {
        g_prefix_error(reading->error, "%s: ", reading->source->path);
    }
    return reading->level;
}
