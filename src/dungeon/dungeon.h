// A dungeon as its file describes it. Readers and generators build one and call dungeon_finish;
// after that it never changes, and what happens in play is kept by the game.
#pragma once

#include "base/error.h"
#include "dungeon/level.h"
#include "dungeon/mechanisms/mechanisms.h"

enum {
    DUNGEON_MAX_SIDE = 8192,
    DUNGEON_MAX_CELLS = 1 << 26, // over all levels
    DUNGEON_MAX_LEVELS = 50000,
    DUNGEON_MAX_FIGURES = 32, // different pictures
    // These too are over all levels. Lengths are in cells, across plus down.
    DUNGEON_MAX_ZONES = 50000,
    DUNGEON_MAX_ZONE_CELLS = 1 << 26,
    DUNGEON_MAX_WALL_POINTS = 200000,
    DUNGEON_MAX_WALL_LENGTH = 500000,
    DUNGEON_MAX_FITTED_CELLS = 1 << 18,
};

typedef struct Dungeon {
    char *title;      // never NULL once loaded
    char *story;      // for the players; may be NULL
    char *background; // for the game master, like a NOTE_EXAMINE at the start; may be NULL
    char *theme;      // a bundled theme's name, or a folder beside the map; may be NULL
    GPtrArray *levels;
    bool has_scripts;   // which are not run, and might open any way
    int start_level;    // where a walk begins, unless it is told otherwise
    GPtrArray *figures; // the different paths of `figure:` lines, as written
    Mechanisms mechanisms;
    size_t cell_count;
    int zone_count; // these five are kept for the limits
    gint64 zone_cells;
    gint64 wall_points;
    gint64 fitted_cells;
    gint64 wall_length; // in OUTLINE_UNITS

    // About the file rather than the dungeon, so converting does not keep them.
    const char *format;
    bool title_is_file_name;
    bool is_read_as_1_0;
    GPtrArray *warnings;   // what the reader left out or had to guess
    GPtrArray *companions; // paths of other files that the reader looked for, such as tilesets
} Dungeon;

Dungeon *dungeon_new(void);
void dungeon_free(Dungeon *dungeon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dungeon, dungeon_free)

// Whether a level fits beside others. The message names the limit but no file.
bool dungeon_check_size(size_t other_cells, gint64 width, gint64 height, GError **error);

// Adds a level of solid rock. A size past a limit is refused before anything is allocated.
Level *dungeon_add_level(Dungeon *dungeon, gint64 width, gint64 height, GError **error);

// These fail past a limit, with a message that names it but no file. An outline is a GArray of
// Point, within the level and in OUTLINE_UNITS; the level takes a reference to it.
bool dungeon_add_zone(Dungeon *dungeon, Level *level, Zone zone, GError **error);
bool dungeon_add_outline(Dungeon *dungeon, Level *level, GArray *points, GError **error);

// Counts toward the limits on walls, and makes the level a fitted one. Its ends must differ.
bool dungeon_add_portal(Dungeon *dungeon, Level *level, Portal portal, GError **error);

void dungeon_warn(Dungeon *dungeon, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline int dungeon_level_count(const Dungeon *dungeon)
{
    return (int)dungeon->levels->len;
}

static inline const Level *dungeon_level(const Dungeon *dungeon, int index)
{
    return g_ptr_array_index(dungeon->levels, index);
}

static inline Cell dungeon_cell(const Dungeon *dungeon, Place place)
{
    return level_cell(dungeon_level(dungeon, place.level), place.at);
}

static inline Place dungeon_neighbour(const Dungeon *dungeon, Place place, Direction direction)
{
    place.at = level_neighbour(dungeon_level(dungeon, place.level), place.at, direction);
    return place;
}

// The background and then the story, or NULL if there is neither. Free it with g_free.
char *dungeon_whole_story(const Dungeon *dungeon);

// Whether a place exists, and someone could stand on it.
bool dungeon_is_walkable(const Dungeon *dungeon, Place place);

bool dungeon_has_crates(const Dungeon *dungeon);

Pose dungeon_start(const Dungeon *dungeon, int level);

// Where a walk begins by default.
static inline Pose dungeon_entrance(const Dungeon *dungeon)
{
    return dungeon_start(dungeon, dungeon->start_level);
}
