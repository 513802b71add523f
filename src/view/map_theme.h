// The themes that a map names: each a bundled one, or else a folder relative to the map.
#pragma once

#include "dungeon/analysis/check.h"

enum { MAP_THEME_MOST = 8 }; // in one map

// What theme_load takes for a level. Free it with g_free.
char *map_theme_of_level(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                         int level);

// Refuses a map that names too many.
bool map_theme_check_count(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                           GError **error);

// Adds a problem for each theme that would not load.
void map_theme_check(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                     Report *report);

// Rewrites the names of folders, so that a copy of the map at another path still finds them.
void map_theme_move(const char *data_folder, Dungeon *dungeon, const char *from, const char *to);
