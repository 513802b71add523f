#include "stage/wardrobe.h"

#include "stage/map_theme.h"

struct Wardrobe {
    char *data_folder;
    const char *chosen;
    bool fine;
    GHashTable *palettes; // by theme name or folder
    const Palette **by_level;
};

static GHashTable *palettes_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)palette_free);
}

Wardrobe *wardrobe_new(const char *data_folder, const char *chosen, bool fine)
{
    Wardrobe *wardrobe = g_new(Wardrobe, 1);
    *wardrobe = (Wardrobe){.data_folder = g_strdup(data_folder),
                           .chosen = chosen,
                           .fine = fine,
                           .palettes = palettes_new()};
    return wardrobe;
}

void wardrobe_free(Wardrobe *wardrobe)
{
    g_hash_table_unref(wardrobe->palettes);
    g_free(wardrobe->by_level);
    g_free(wardrobe->data_folder);
    g_free(wardrobe);
}

static const Palette *find_or_load(const Wardrobe *wardrobe, GHashTable *loaded, const char *name,
                                   GError **error)
{
    Palette *palette = g_hash_table_lookup(wardrobe->palettes, name);
    palette = palette ? palette : g_hash_table_lookup(loaded, name);
    if (palette) {
        return palette;
    }
    g_autofree char *themes_folder = g_build_filename(wardrobe->data_folder, THEME_FOLDER, NULL);
    g_autoptr(Theme) theme = theme_load(themes_folder, name, error);
    if (theme) {
        palette = palette_new(theme, wardrobe->fine);
        g_hash_table_insert(loaded, g_strdup(name), palette);
    }
    return palette;
}

static gboolean is_unworn(void *name, void *palette, void *worn)
{
    (void)name;
    return !g_hash_table_contains(worn, palette);
}

static gboolean hand_over(void *name, void *palette, void *palettes)
{
    return g_hash_table_insert(palettes, name, palette);
}

bool wardrobe_fit(Wardrobe *wardrobe, const Dungeon *dungeon, const char *map_path, int level,
                  GError **error)
{
    g_autoptr(GHashTable) loaded = palettes_new();
    g_autoptr(GHashTable) worn = g_hash_table_new(NULL, NULL);
    g_autofree const Palette **by_level = g_new0(const Palette *, dungeon->levels->len);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        if (level != WARDROBE_ALL_LEVELS && level != i) {
            continue;
        }
        g_autofree char *name =
            wardrobe->chosen ? g_strdup(wardrobe->chosen)
                             : map_theme_of_level(wardrobe->data_folder, dungeon, map_path, i);
        by_level[i] = find_or_load(wardrobe, loaded, name, error);
        if (!by_level[i]) {
            if (!wardrobe->chosen) {
                g_prefix_error(error, "%s: the theme of level %d cannot be used: ", map_path,
                               i + 1);
            }
            return false;
        }
        g_hash_table_add(worn, (void *)by_level[i]);
    }
    g_hash_table_foreach_remove(wardrobe->palettes, is_unworn, worn);
    g_hash_table_foreach_steal(loaded, hand_over, wardrobe->palettes);
    g_free(wardrobe->by_level);
    wardrobe->by_level = g_steal_pointer(&by_level);
    return true;
}

const Palette *wardrobe_palette(const Wardrobe *wardrobe, int level)
{
    g_assert(wardrobe->by_level[level]);
    return wardrobe->by_level[level];
}
