// Resolves a map's theme names, each either a bundled theme or a folder relative to the map.
#pragma once

#include "dungeon/check/check.h"

enum { MAP_THEME_LIMIT = 8 }; // in one map

// Returns the name or path to pass to theme_load. Slot 0 is the level's own theme, and the others
// are those of its zones. Free it with g_free.
char *map_theme_of_level(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                         int level, guint slot);

// Fails if the map uses more than MAP_THEME_LIMIT themes.
bool map_theme_check_count(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                           GError **error);

// Adds a problem for each theme that would not load, and for exceeding MAP_THEME_LIMIT. `check`
// skips map_theme_check_count, so that it can list the map's other problems too.
void map_theme_check(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                     Report *report);

// Rewrites relative theme paths, so that a copy of the map saved at `to` still finds them.
void map_theme_move(const char *data_folder, Dungeon *dungeon, const char *from, const char *to);
