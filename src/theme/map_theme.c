#include "theme/map_theme.h"

#include "platform/path.h"
#include "theme/theme.h"

// Returns the canonical name of a bundled theme, ignoring case, or NULL.
static char *find_bundled(const char *data_folder, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *keys = g_build_filename(data_folder, THEME_FOLDER, lower, "theme.ini", NULL);
    return path_is_name(name) && g_file_test(keys, G_FILE_TEST_EXISTS) ? g_steal_pointer(&lower)
                                                                       : NULL;
}

static char *map_theme_named(const char *data_folder, const char *map_path, const char *name)
{
    char *bundled = find_bundled(data_folder, name);
    return bundled ? bundled : path_from_file(map_path, name);
}

// As the map writes it. Theme 0 is the level's own, and the others are those of its zones.
static const char *written_name(const Dungeon *dungeon, const Level *level, guint theme)
{
    if (theme > 0) {
        return g_ptr_array_index(level->themes, theme - 1);
    }
    return level->theme ? level->theme : dungeon->theme ? dungeon->theme : THEME_DEFAULT;
}

char *map_theme_of_level(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                         int level, guint slot)
{
    return map_theme_named(data_folder, map_path,
                           written_name(dungeon, dungeon_level(dungeon, level), slot));
}

bool map_theme_check_count(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                           GError **error)
{
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        for (guint theme = 0; theme <= level->themes->len; theme++) {
            const char *name = written_name(dungeon, level, theme);
            if (g_hash_table_add(written, (void *)name)) {
                g_hash_table_add(found, map_theme_named(data_folder, map_path, name));
            }
        }
        if (g_hash_table_size(found) > MAP_THEME_LIMIT) {
            return error_at(error, map_path, 0,
                            "level %d is past the limit of %d themes in one map", i + 1,
                            MAP_THEME_LIMIT);
        }
    }
    return true;
}

static Point first_use(const Level *level, guint theme)
{
    for (guint i = 0; i < level->zones->len; i++) {
        Zone zone = g_array_index(level->zones, Zone, i);
        if (zone.kind == ZONE_THEME && (guint)zone.value + 1 == theme) {
            return zone.area.at;
        }
    }
    return level->start;
}

void map_theme_check(const char *data_folder, const Dungeon *dungeon, const char *map_path,
                     Report *report)
{
    g_autofree char *themes_folder = g_build_filename(data_folder, THEME_FOLDER, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        for (guint theme = 0; theme <= level->themes->len; theme++) {
            char *name =
                map_theme_named(data_folder, map_path, written_name(dungeon, level, theme));
            bool is_folder = !path_is_name(name);
            if (!g_hash_table_add(names, name)) {
                continue;
            }
            Place place = {i, first_use(level, theme)};
            if (g_hash_table_size(names) > MAP_THEME_LIMIT) {
                report_add(report, place, "past the limit of %d themes in one map",
                           MAP_THEME_LIMIT);
                return;
            }
            g_autoptr(GError) error = NULL;
            g_autoptr(Theme) loaded = is_folder ? theme_load(themes_folder, name, &error) : NULL;
            if (is_folder && !loaded) {
                report_add(report, place, "the %s's theme cannot be used: %s",
                           theme ? "room" : "level", error->message);
            }
        }
    }
}

static void prefix_theme_path(const char *data_folder, char **name, const char *prefix)
{
    g_autofree char *bundled = *name ? find_bundled(data_folder, *name) : NULL;
    if (*name && !bundled && !g_path_is_absolute(*name)) {
        g_autofree char *old = *name;
        *name = g_strconcat(prefix, old, NULL);
    }
}

void map_theme_move(const char *data_folder, Dungeon *dungeon, const char *from, const char *to)
{
    g_autofree char *prefix = path_between(to, from);
    prefix_theme_path(data_folder, &dungeon->theme, prefix);
    for (guint i = 0; i < dungeon->levels->len; i++) {
        Level *level = g_ptr_array_index(dungeon->levels, i);
        prefix_theme_path(data_folder, &level->theme, prefix);
        for (guint theme = 0; theme < level->themes->len; theme++) {
            prefix_theme_path(data_folder, (char **)&level->themes->pdata[theme], prefix);
        }
    }
}
