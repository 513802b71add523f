#include "app/playthrough/wall_memory.h"

#include "app/playthrough/save_folder.h"
#include "platform/file.h"

#define GROUP "dungeonwalk-walls"
#define VERSION 1
#define MAX_BYTES (4 * MEBIBYTE)

// A choice no longer fits once more than this much of the map is drawn with what it never saw.
#define MAX_UNSEEN_SHARE 0.1

char *wall_memory_path(const char *map_path)
{
    g_auto(SaveSlot) slot = save_folder_slot(map_path, false);
    return g_strdup_printf("%.*s.walls", (int)(strrchr(slot.path, '.') - slot.path), slot.path);
}

// A missing file is ERROR_MISSING.
static GKeyFile *read_file(const char *path, GError **error)
{
    g_autofree char *text = file_read_text(path, MAX_BYTES, error);
    if (!text) {
        return NULL;
    }
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL) ||
        g_key_file_get_integer(file, GROUP, "version", NULL) != VERSION) {
        error_at(error, path, 0, "this file is damaged, or from a later version; move it away");
        return NULL;
    }
    return g_steal_pointer(&file);
}

static void set_tokens(GKeyFile *file, const char *key, const WallChoices *choices, bool is_wall)
{
    g_autofree const char **tokens = g_new0(const char *, choices->options->len + 1);
    size_t count = 0;
    for (guint i = 0; i < choices->options->len; i++) {
        if (wall_option(choices, i)->is_wall == is_wall) {
            tokens[count++] = wall_option(choices, i)->token;
        }
    }
    g_key_file_set_string_list(file, GROUP, key, tokens, count);
}

bool wall_memory_store(const char *map_path, const WallChoices *choices, GError **error)
{
    g_autofree char *path = wall_memory_path(map_path);
    bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GKeyFile) file = exists ? read_file(path, error) : g_key_file_new();
    if (!file) {
        return false;
    }
    g_autofree char *value = wall_choices_value(choices);
    g_key_file_set_integer(file, GROUP, "version", VERSION);
    g_key_file_set_string(file, GROUP, "option", value);
    set_tokens(file, "ticked", choices, true);
    set_tokens(file, "unticked", choices, false);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    return file_make_parents(path, error) && file_write(path, text, strlen(text), error);
}

// NULL if there is none to use; storing the next choice reports a file that is damaged.
static GKeyFile *read_choice(const char *map_path, LoadOptions load)
{
    g_autofree char *path = wall_memory_path(map_path);
    return load.walls ? NULL : read_file(path, NULL);
}

// Some text is a map only when given its walls, and an edited map may refuse the old ones.
static WallChoices *list_with_or_without(const char *map_path, LoadOptions load, GError **error)
{
    WallChoices *choices = load.walls ? format_list_walls(map_path, load, NULL) : NULL;
    load.walls = NULL;
    return choices ? choices : format_list_walls(map_path, load, error);
}

static GHashTable *get_tokens(GKeyFile *file, const char *key)
{
    GHashTable *set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char **tokens = g_key_file_get_string_list(file, GROUP, key, NULL, NULL);
    for (char **token = tokens; token && *token; token++) {
        g_hash_table_add(set, *token);
    }
    return set;
}

// Returns whether the stored choice still fits.
static bool tick_as_stored(WallChoices *choices, GKeyFile *file)
{
    g_autoptr(GHashTable) ticked = get_tokens(file, "ticked");
    g_autoptr(GHashTable) unticked = get_tokens(file, "unticked");
    size_t wall_cells = 0;
    size_t unseen_cells = 0;
    size_t cells = 0;
    for (guint i = 0; i < choices->options->len; i++) {
        WallOption *option = wall_option(choices, i);
        option->is_wall = g_hash_table_contains(ticked, option->token);
        bool is_seen = option->is_wall || g_hash_table_contains(unticked, option->token);
        wall_cells += option->is_wall ? option->cells : 0;
        size_t drawn = option->is_layer ? 0 : option->cells;
        unseen_cells += is_seen ? 0 : drawn;
        cells += drawn;
    }
    return wall_cells > 0 && (double)unseen_cells <= MAX_UNSEEN_SHARE * (double)cells;
}

static WallChoices *list_as_stored(const char *map_path, LoadOptions load, GKeyFile *file,
                                   bool *fits, GError **error)
{
    g_autofree char *walls = g_key_file_get_string(file, GROUP, "option", NULL);
    load.walls = walls;
    WallChoices *choices = list_with_or_without(map_path, load, error);
    *fits = choices && tick_as_stored(choices, file);
    return choices;
}

bool wall_memory_recall(const char *map_path, LoadOptions load, char **walls, GError **error)
{
    g_autoptr(GKeyFile) file = read_choice(map_path, load);
    bool fits = false;
    // A map that cannot be listed is broken, or now says what is wall. Loading it tells which.
    g_autoptr(WallChoices) choices =
        file ? list_as_stored(map_path, load, file, &fits, NULL) : NULL;
    *walls = fits ? wall_choices_value(choices) : g_strdup(load.walls);
    return fits || !choices ||
           error_set(error, ERROR_WALLS, "%s: the walls that you chose no longer fit this map",
                     map_path);
}

WallChoices *wall_memory_list(const char *map_path, LoadOptions load, GError **error)
{
    g_autoptr(GKeyFile) file = read_choice(map_path, load);
    bool fits = false;
    return file ? list_as_stored(map_path, load, file, &fits, error)
                : list_with_or_without(map_path, load, error);
}
