// Reads a Tiled map, and as further levels the maps that its stairs, pits and teleporters name.
#include "base/text.h"
#include "base/text_decode.h"
#include "formats/common/xml_text.h"
#include "formats/readers.h"
#include "formats/tiled/tiled_map.h"
#include "formats/tiled/tmx.h"
#include "platform/file.h"
#include "platform/path.h"

enum { MAX_FILES = 100, MAX_MEBIBYTES = 32 }; // in all, besides the first

typedef struct MapLoader {
    Entities *entities;
    GHashTable *levels; // a file's real path to its level's index, or to NO_LEVEL
    size_t bytes;
    TiledShared shared;
} MapLoader;

// A truncated file may end before anything identifies its format. This is the first XML and JSON
// reader, so it claims such files in order to report the parser's message and line.
bool tiled_recognizes(const Source *source)
{
    const char *root = xml_text_root(source->text);
    if (root) {
        return !*root || xml_text_is_element(root, "map");
    }
    return json_text_is_broken(source->text) || (json_text_has_member(source->text, "layers") &&
                                                 json_text_has_member(source->text, "orientation"));
}

static char *level_name(const json_t *root, const char *path)
{
    const char *name = json_string_value(tiled_property(root, "name"));
    return name && *name ? g_strdup(name) : text_file_stem(path);
}

// Its warnings begin with its name.
static bool read_further_level(MapLoader *loader, const char *path, const json_t *root)
{
    Reading *reading = loader->entities->reading;
    GPtrArray *warnings = reading->dungeon->warnings;
    const Source *first = reading->source;
    guint first_warning = warnings->len;
    reading->source = &(Source){.path = path, .walls = first->walls};
    bool is_read = tiled_read_level(loader->entities, root, &loader->shared);
    reading->source = first;
    if (!is_read) {
        return false;
    }
    reading->level->name = level_name(root, path);
    g_autofree char *name = g_filename_display_basename(path);
    for (guint i = first_warning; i < warnings->len; i++) {
        g_autofree char *warning = warnings->pdata[i];
        warnings->pdata[i] = g_strdup_printf("%s: %s", name, warning);
    }
    return true;
}

// A map can name any path, so a file that is not a Tiled map is passed over and never quoted.
static bool load_file(MapLoader *loader, const char *path, int *level)
{
    Reading *reading = loader->entities->reading;
    g_ptr_array_add(reading->dungeon->companions, g_strdup(path));
    size_t size = 0;
    g_autoptr(GError) fault = NULL;
    g_autofree char *bytes = file_read(path, MAX_MEBIBYTES * MEBIBYTE, &size, &fault);
    loader->bytes += size;
    if (g_hash_table_size(loader->levels) > MAX_FILES || loader->bytes > MAX_MEBIBYTES * MEBIBYTE) {
        return error_at(reading->error, path, 0,
                        "the linked maps are past the limit of %d files or %d MiB", MAX_FILES,
                        MAX_MEBIBYTES);
    }
    if (fault && !g_error_matches(fault, ERROR_DOMAIN, ERROR_MISSING)) {
        g_propagate_error(reading->error, g_steal_pointer(&fault));
        return false;
    }
    Source source = {.text = bytes ? text_decode(path, bytes, size, NULL) : NULL};
    // A broken map is an error, so that live reload keeps the last good one while it is written.
    bool is_map = source.text &&
                  (!tiled_has_extension(path, (const char *const[]){".json", NULL}) ||
                   strstr(source.text, "\"layers\"")) &&
                  (!*source.text || tiled_recognizes(&source));
    if (!is_map) {
        return true;
    }
    json_auto_t *root = tiled_parse(path, source.text, reading->error);
    *level = dungeon_level_count(reading->dungeon);
    return root && read_further_level(loader, path, root);
}

static const char *find_map_name(const Entities *entities, const Entity *entity)
{
    static const char *const EXTENSIONS[] = {".tmx", ".tmj", ".json", NULL};
    for (guint i = 0; entity->is_placed && i < entity->field_count; i++) {
        const char *text = entity_field(entities, entity, i)->text;
        if (tiled_has_extension(text, EXTENSIONS)) {
            return text;
        }
    }
    return NULL;
}

static bool follow(MapLoader *loader, Entity *entity)
{
    Entities *entities = loader->entities;
    const char *name = find_map_name(entities, entity);
    if (!name) {
        return true;
    }
    if (!entity_can_lead(entity)) {
        g_autofree char *who = entity_describe(entities, entity);
        tally_add_named(&entities->reading->tally,
                        "left out: links to other maps, except from stairs, pits and teleporters",
                        who);
        return true;
    }
    g_autofree char *path = path_from_file(entities_level(entities, entity->level)->path, name);
    g_autofree char *real_path = file_real_path(path);
    const int *known = g_hash_table_lookup(loader->levels, real_path);
    int level = known ? *known : NO_LEVEL;
    if (!known && !load_file(loader, path, &level)) {
        g_autofree char *who = entity_describe(entities, entity);
        g_prefix_error(entities->reading->error, "%s: %s leads to ",
                       entities->reading->source->path, who);
        return false;
    }
    g_hash_table_insert(loader->levels, g_steal_pointer(&real_path),
                        g_memdup2(&level, sizeof level));
    entity->far_name = name;
    entity->far_level = level;
    return true;
}

static bool read_maps(const Source *source, Dungeon *dungeon, WallChoices *choices, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    g_auto(Entities) entities = entities_new(&reading);
    g_autoptr(GHashTable) levels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) matched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MapLoader loader = {&entities, levels, .shared = {.matched = matched, .choices = choices}};
    json_auto_t *root = tiled_parse(source->path, source->text, error);
    if (!root || !tiled_read_level(&entities, root, &loader.shared)) {
        return false;
    }
    Level *first = reading.level;
    g_hash_table_insert(levels, file_real_path(source->path), g_new0(int, 1));
    for (int level = 0; level < dungeon_level_count(dungeon); level++) {
        const GPtrArray *all = entities_level(&entities, level)->all;
        for (guint i = 0; i < all->len; i++) {
            if (!follow(&loader, all->pdata[i])) {
                return false;
            }
        }
    }
    if (choices) {
        return true;
    }
    first->name = dungeon_level_count(dungeon) > 1 ? level_name(root, source->path) : NULL;
    dungeon->title = g_strdup(json_string_value(tiled_property(root, "title")));
    if (!tiled_check_chosen(&reading, &loader.shared) || !entities_connect(&entities) ||
        !tiled_check_guess(&reading)) {
        return false;
    }
    tally_report(&reading.tally, dungeon);
    return true;
}

bool tiled_read(const Source *source, Dungeon *dungeon, GError **error)
{
    return read_maps(source, dungeon, NULL, error);
}

bool tiled_list_walls(const Source *source, WallChoices *choices, GError **error)
{
    g_autoptr(Dungeon) scratch = dungeon_new();
    return read_maps(source, scratch, choices, error);
}
