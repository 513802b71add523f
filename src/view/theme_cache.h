// The theme of each level of a map, loaded ahead so that taking the stairs causes no hitch.
#pragma once

#include "dungeon/dungeon.h"
#include "render/gpu_theme.h"

typedef struct ThemeCache ThemeCache;

enum { THEME_CACHE_ALL_LEVELS = -1 };

// `chosen` replaces every level's own theme, unless it is NULL. It is borrowed.
ThemeCache *theme_cache_new(const char *data_folder, const char *chosen, bool high_quality);
void theme_cache_free(ThemeCache *theme_cache);

// Loads what one level or all of them need, and drops the rest. A failure changes nothing.
bool theme_cache_load(ThemeCache *theme_cache, const Dungeon *dungeon, const char *map_path,
                      int level, GError **error);

const GpuTheme *theme_cache_get(const ThemeCache *theme_cache, int level);
