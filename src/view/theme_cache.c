#include "view/theme_cache.h"

#include "platform/path.h"
#include "theme/map_theme.h"
#include "view/folder_watch.h"
#include "view/map_figures.h"
#include "view/token_figures.h"

typedef struct CachedTheme {
    GpuTheme *gpu; // keeps its address through a reload
    FolderWatch *watch;
    char *problem; // why the last reload failed, else NULL
} CachedTheme;

typedef struct LevelThemes {
    const GpuTheme *of[THEME_SLOTS];
} LevelThemes;

struct ThemeCache {
    char *data_folder;
    const char *chosen;
    bool high_quality;
    GHashTable *themes; // CachedTheme, by theme name or folder
    int level_count;
    LevelThemes *by_level;
    StyleTable styles;
    GLuint figures;
    TokenFigures with_tokens;
};

static void cached_theme_free(void *data)
{
    CachedTheme *cached = data;
    g_clear_pointer(&cached->gpu, gpu_theme_free);
    folder_watch_free(cached->watch);
    g_free(cached->problem);
    g_free(cached);
}

static GHashTable *theme_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cached_theme_free);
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
    token_figures_clear(&theme_cache->with_tokens);
    g_free(theme_cache->data_folder);
    g_free(theme_cache);
}

static GpuTheme *load(const ThemeCache *theme_cache, const char *name, GError **error)
{
    g_autofree char *themes_folder = g_build_filename(theme_cache->data_folder, THEME_FOLDER, NULL);
    g_autoptr(Theme) theme = theme_load(themes_folder, name, error);
    return theme ? gpu_theme_new(theme, theme_cache->high_quality) : NULL;
}

static FolderWatch *watch_theme(const ThemeCache *theme_cache, const char *name)
{
    g_autofree char *bundled = g_build_filename(theme_cache->data_folder, THEME_FOLDER, name, NULL);
    bool is_bundled =
        name[0] != '.' && path_is_name(name) && g_file_test(bundled, G_FILE_TEST_IS_DIR);
    return folder_watch_new(is_bundled ? bundled : name);
}

static const GpuTheme *find_or_load(const ThemeCache *theme_cache, GHashTable *loaded,
                                    const char *name, GError **error)
{
    CachedTheme *cached = g_hash_table_lookup(theme_cache->themes, name);
    cached = cached ? cached : g_hash_table_lookup(loaded, name);
    if (!cached) {
        cached = g_new0(CachedTheme, 1);
        cached->watch = watch_theme(theme_cache, name);
        cached->gpu = load(theme_cache, name, error);
        g_hash_table_insert(loaded, g_strdup(name), cached);
    }
    return cached->gpu;
}

static gboolean is_unused(void *name, void *cached, void *used)
{
    (void)name;
    return !g_hash_table_contains(used, ((CachedTheme *)cached)->gpu);
}

static gboolean hand_over(void *name, void *cached, void *themes)
{
    return g_hash_table_insert(themes, name, cached);
}

static char *name_of_slot(const ThemeCache *theme_cache, const Dungeon *dungeon,
                          const char *map_path, int level, guint slot)
{
    if (theme_cache->chosen) {
        return g_strdup(theme_cache->chosen);
    }
    return map_theme_of_level(theme_cache->data_folder, dungeon, map_path, level, slot);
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
    token_figures_clear(&theme_cache->with_tokens);
    g_hash_table_foreach_remove(theme_cache->themes, is_unused, used);
    g_hash_table_foreach_steal(loaded, hand_over, theme_cache->themes);
    g_free(theme_cache->by_level);
    theme_cache->by_level = g_steal_pointer(&by_level);
    g_free(theme_cache->styles.levels);
    theme_cache->styles.levels = g_steal_pointer(&styles);
    theme_cache->level_count = dungeon_level_count(dungeon);
    return true;
}

static void reload(ThemeCache *theme_cache, const char *name, CachedTheme *cached)
{
    g_autoptr(GError) error = NULL;
    GpuTheme *fresh = load(theme_cache, name, &error);
    g_clear_pointer(&cached->problem, g_free);
    if (!fresh) {
        cached->problem = g_strdup(error->message);
        return;
    }
    GpuTheme old = *cached->gpu;
    *cached->gpu = *fresh;
    *fresh = old;
    gpu_theme_free(fresh);
    for (int level = 0; level < theme_cache->level_count; level++) {
        for (int slot = 0; slot < THEME_SLOTS; slot++) {
            if (theme_cache->by_level[level].of[slot] == cached->gpu) {
                theme_cache->styles.levels[level].of[slot] = cached->gpu->style;
            }
        }
    }
}

bool theme_cache_refresh(ThemeCache *theme_cache)
{
    bool changed = false;
    GHashTableIter themes;
    g_hash_table_iter_init(&themes, theme_cache->themes);
    for (void *name, *cached; g_hash_table_iter_next(&themes, &name, &cached);) {
        if (folder_watch_poll(((CachedTheme *)cached)->watch)) {
            reload(theme_cache, name, cached);
            changed = true;
        }
    }
    return changed;
}

static gboolean has_problem(G_GNUC_UNUSED void *name, void *cached, G_GNUC_UNUSED void *unused)
{
    return ((CachedTheme *)cached)->problem != NULL;
}

const char *theme_cache_problem(const ThemeCache *theme_cache)
{
    const CachedTheme *broken = g_hash_table_find(theme_cache->themes, has_problem, NULL);
    return broken ? broken->problem : NULL;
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

GLuint theme_cache_figures(ThemeCache *theme_cache, const Game *game)
{
    return token_figures_follow(&theme_cache->with_tokens, game, theme_cache->figures);
}
