// State shared by the importers of other programs' maps.
#pragma once

#include "formats/common/tally.h"
#include "formats/source.h"

typedef struct Reading {
    const Source *source;
    Dungeon *dungeon;
    GError **error;
    Level *level; // the level being filled
    Tally tally;  // warning counts, for tally_report at the end
} Reading;

// Sets the error, prefixed with the file's name, and evaluates to false.
#define reading_fail(reading, ...)                                                                 \
    (error_at((reading)->error, (reading)->source->path, 0, __VA_ARGS__), false)

// Normalises a door's facing to north or east. Doors work both ways, and those two facings need no
// extra line in a converted file.
static inline Direction reading_door_axis(Direction way)
{
    return (Direction)(way % 2);
}

// Adds a level of solid rock and makes it the current level.
static inline bool reading_add_level(Reading *reading, gint64 width, gint64 height)
{
    reading->level = dungeon_add_level(reading->dungeon, width, height, reading->error);
    if (!reading->level) {
        g_prefix_error(reading->error, "%s: ", reading->source->path);
    }
    return reading->level;
}

// Adds a zone to the current level. One that is past a limit is left out, with a warning.
static inline bool reading_add_zone(Reading *reading, Zone zone)
{
    bool added = dungeon_add_zone(reading->dungeon, reading->level, zone, NULL);
    if (!added) {
        tally_add(&reading->tally, "left out: the shapes of rooms past the limit on zones");
    }
    return added;
}
