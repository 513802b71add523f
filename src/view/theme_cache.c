#include "view/theme_cache.h"

#include "view/map_figures.h"
#include "view/map_theme.h"

typedef struct LevelThemes {
    const GpuTheme *of[THEME_SLOTS];
} LevelThemes;

struct ThemeCache {
    char *data_folder;
    const char *chosen;
    bool high_quality;
    GHashTable *themes; // by theme name or folder
    LevelThemes *by_level;
    StyleTable styles;
    GLuint figures;
};

static GHashTable *theme_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gpu_theme_free);
}

ThemeCache *theme_cache_new(const char *data_folder, const char *chosen, bool high_quality)
{
    ThemeCache *theme_cache = g_new(ThemeCache, 1);
    *theme_cache = (ThemeCache){.data_folder = g_strdup(data_folder),
                                .chosen = chosen,
                                .high_quality = high_quality,
                                .themes = theme_table_new()};
    return theme_cache;
}

void theme_cache_free(ThemeCache *theme_cache)
{
    g_hash_table_unref(theme_cache->themes);
    g_free(theme_cache->by_level);
    g_free(theme_cache->styles.levels);
    glDeleteTextures(1, &theme_cache->figures);
    g_free(theme_cache->data_folder);
    g_free(theme_cache);
}

static const GpuTheme *find_or_load(const ThemeCache *theme_cache, GHashTable *loaded,
                                    const char *name, GError **error)
{
    GpuTheme *gpu_theme = g_hash_table_lookup(theme_cache->themes, name);
    gpu_theme = gpu_theme ? gpu_theme : g_hash_table_lookup(loaded, name);
    if (gpu_theme) {
        return gpu_theme;
    }
    g_autofree char *themes_folder = g_build_filename(theme_cache->data_folder, THEME_FOLDER, NULL);
    g_autoptr(Theme) theme = theme_load(themes_folder, name, error);
    if (theme) {
        gpu_theme = gpu_theme_new(theme, theme_cache->high_quality);
        g_hash_table_insert(loaded, g_strdup(name), gpu_theme);
    }
    return gpu_theme;
}

static gboolean is_unused(void *name, void *gpu_theme, void *used)
{
    (void)name;
    return !g_hash_table_contains(used, gpu_theme);
}

static gboolean hand_over(void *name, void *gpu_theme, void *themes)
{
    return g_hash_table_insert(themes, name, gpu_theme);
}

static char *name_of_slot(const ThemeCache *theme_cache, const Dungeon *dungeon,
                          const char *map_path, int level, guint slot)
{
    if (theme_cache->chosen) {
        return g_strdup(theme_cache->chosen);
    }
    return slot == 0 ? map_theme_of_level(theme_cache->data_folder, dungeon, map_path, level)
                     : map_theme_named(
                           theme_cache->data_folder, map_path,
                           g_ptr_array_index(dungeon_level(dungeon, level)->themes, slot - 1));
}

bool theme_cache_load(ThemeCache *theme_cache, const Dungeon *dungeon, const char *map_path,
                      int level, GError **error)
{
    g_autoptr(GHashTable) loaded = theme_table_new();
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autofree LevelThemes *by_level = g_new0(LevelThemes, dungeon->levels->len);
    g_autofree LevelStyles *styles = g_new0(LevelStyles, dungeon->levels->len);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        bool wanted = level == THEME_CACHE_ALL_LEVELS || level == i;
        for (guint slot = 0; wanted && slot <= dungeon_level(dungeon, i)->themes->len; slot++) {
            g_autofree char *name = name_of_slot(theme_cache, dungeon, map_path, i, slot);
            const GpuTheme *theme = find_or_load(theme_cache, loaded, name, error);
            if (!theme) {
                if (!theme_cache->chosen) {
                    g_prefix_error(error, "%s: the theme of level %d cannot be used: ", map_path,
                                   i + 1);
                }
                return false;
            }
            by_level[i].of[slot] = theme;
            styles[i].of[slot] = theme->style;
            g_hash_table_add(used, (void *)theme);
        }
    }
    if (!map_figures_load(dungeon, map_path, &theme_cache->figures, error)) {
        return false;
    }
    g_hash_table_foreach_remove(theme_cache->themes, is_unused, used);
    g_hash_table_foreach_steal(loaded, hand_over, theme_cache->themes);
    g_free(theme_cache->by_level);
    theme_cache->by_level = g_steal_pointer(&by_level);
    g_free(theme_cache->styles.levels);
    theme_cache->styles.levels = g_steal_pointer(&styles);
    return true;
}

const GpuTheme *const *theme_cache_get(const ThemeCache *theme_cache, int level)
{
    g_assert(theme_cache->by_level[level].of[0]);
    return theme_cache->by_level[level].of;
}

const StyleTable *theme_cache_styles(const ThemeCache *theme_cache)
{
    return &theme_cache->styles;
}

GLuint theme_cache_figures(const ThemeCache *theme_cache)
{
    return theme_cache->figures;
}
