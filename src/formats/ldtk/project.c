// Loads an LDtk project: its definitions, its worlds, and the files of its levels.
#include "formats/ldtk/project.h"

#include "base/text_decode.h"
#include "formats/common/bounds.h"
#include "platform/file.h"
#include "platform/path.h"

enum { MAX_LEVELS = 4096, MAX_MEBIBYTES = 128 }; // the bytes are those of all level files
enum { MAX_NAME_BYTES = 400 };

static void clear_layer(void *layer)
{
    g_free(((GridLayer *)layer)->cells);
}

static void clear_level(void *level)
{
    g_array_unref(((ProjectLevel *)level)->layers);
    g_array_unref(((ProjectLevel *)level)->things);
}

static void free_layer_def(void *def)
{
    g_hash_table_unref(((LayerDef *)def)->brushes);
    g_hash_table_unref(((LayerDef *)def)->values);
    g_free(def);
}

void project_clear(Project *project)
{
    json_decref(project->root);
    g_string_chunk_free(project->texts);
    g_array_unref(project->levels);
    g_array_unref(project->brushes);
    g_array_unref(project->values);
    g_hash_table_unref(project->layer_defs);
    g_hash_table_unref(project->definitions);
    g_hash_table_unref(project->tile_tags);
}

const char *project_keep_name(Project *project, const char *name)
{
    g_autofree char *cut = g_utf8_make_valid(name, (gssize)strnlen(name, MAX_NAME_BYTES));
    return project_keep(project, cut);
}

Point ldtk_pair(const json_t *object, const char *key)
{
    const json_t *pair = json_object_get(object, key);
    return (Point){bounds_clamp(json_number_value(json_array_get(pair, 0))),
                   bounds_clamp(json_number_value(json_array_get(pair, 1)))};
}

char *project_path(const Project *project, const char *relative)
{
    return path_from_file(project->reading->source->path, relative);
}

const json_t *project_definition(const Project *project, const char *list, int uid)
{
    g_autofree char *key = g_strdup_printf("%s %d", list, uid);
    return g_hash_table_lookup(project->definitions, key);
}

const char *project_tile_tag(const Project *project, int tileset, int tile)
{
    g_autofree char *key = g_strdup_printf("%d %d", tileset, tile);
    const char *tag = g_hash_table_lookup(project->tile_tags, key);
    return tag ? tag : "";
}

// Of a tile's several tags, one that says wall counts for most, and then any that is understood.
static void index_tile_tag(Project *project, int tileset, const json_t *tag)
{
    const char *name = project_keep_name(project, member_text(tag, "enumValueId"));
    Meaning meaning = meaning_of_names(name, "");
    const json_t *tiles = json_object_get(tag, "tileIds");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int tile = bounds_clamp(json_number_value(json_array_get(tiles, i)));
        Meaning known = meaning_of_names(project_tile_tag(project, tileset, tile), "");
        if (meaning_is_solid(meaning) || (known.role == ROLE_NONE && !known.fixture)) {
            g_hash_table_insert(project->tile_tags, g_strdup_printf("%d %d", tileset, tile),
                                (void *)name);
        }
    }
}

static void index_definitions(Project *project, const char *name)
{
    const json_t *list = json_object_get(json_object_get(project->root, "defs"), name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *def = json_array_get(list, i);
        int uid = member_int(def, "uid");
        g_hash_table_insert(project->definitions, g_strdup_printf("%s %d", name, uid), def);
        const json_t *tags = json_object_get(def, "enumTags");
        for (size_t j = 0; j < json_array_size(tags); j++) {
            index_tile_tag(project, uid, json_array_get(tags, j));
        }
    }
}

// A project can name any path, so only .ldtkl files are opened.
static json_t *load_level_file(Project *project, const char *level_name, const char *relative)
{
    Reading *reading = project->reading;
    if (!g_str_has_suffix(relative, ".ldtkl")) {
        error_at(reading->error, reading->source->path, 0,
                 "level \"%.60s\" has no layers and names no .ldtkl file; save it again in LDtk",
                 level_name);
        return NULL;
    }
    char *path = project_path(project, relative);
    g_ptr_array_add(reading->dungeon->companions, path);
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, reading->error);
    project->bytes += size;
    if (project->bytes > MAX_MEBIBYTES * MEBIBYTE) {
        error_at(reading->error, reading->source->path, 0,
                 "the level files together are past the limit of %d MiB", MAX_MEBIBYTES);
        return NULL;
    }
    const char *text = bytes ? text_decode(path, bytes, size, reading->error) : NULL;
    json_t *json = text ? json_text_parse(path, text, reading->error) : NULL;
    if (!json) {
        g_prefix_error(reading->error,
                       "%s keeps level \"%.60s\" in a file of its own: ", reading->source->path,
                       level_name);
    }
    return json;
}

// `level` has what its world decides.
static bool read_level(Project *project, ProjectLevel level, const char *world_name, json_t *json)
{
    if (project->levels->len == MAX_LEVELS) {
        return reading_fail(project->reading, "the project is past the limit of %d levels",
                            MAX_LEVELS);
    }
    g_autofree char *name =
        g_strconcat(project_keep_name(project, world_name), *world_name ? " " : "",
                    member_text(json, "identifier"), NULL);
    json_auto_t *whole = json_is_array(json_object_get(json, "layerInstances"))
                             ? json_incref(json)
                             : load_level_file(project, name, member_text(json, "externalRelPath"));
    if (!whole) {
        return false;
    }
    level.name = project_keep_name(project, name);
    level.depth = member_int(json, "worldDepth");
    level.pixels = (Area){{member_int(json, "worldX"), member_int(json, "worldY")},
                          member_int(whole, "pxWid"),
                          member_int(whole, "pxHei")};
    level.layers = g_array_new(FALSE, FALSE, sizeof(GridLayer));
    level.things = g_array_new(FALSE, FALSE, sizeof(Thing));
    g_array_set_clear_func(level.layers, clear_layer);
    g_array_append_val(project->levels, level);
    ProjectLevel *added = project_level(project, project->levels->len - 1);
    if (!json_is_array(json_object_get(whole, "layerInstances"))) {
        return reading_fail(project->reading,
                            "the file of level \"%.60s\" has no layers; save it again in LDtk",
                            name);
    }
    return ldtk_read_level_fields(project, added, whole) &&
           ldtk_read_layers(project, added, json_object_get(whole, "layerInstances"));
}

// The root of a project is itself a world, with no levels if there are others.
static bool read_world(Project *project, const json_t *world, int number, bool is_named)
{
    ProjectLevel level = {.world = number};
    level.is_placed = !g_str_has_prefix(member_text(world, "worldLayout"), "Linear");
    const json_t *levels = json_object_get(world, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        if (!read_level(project, level, is_named ? member_text(world, "identifier") : "",
                        json_array_get(levels, i))) {
            return false;
        }
    }
    return true;
}

// LDtk keeps the levels of NAME.ldtk in the folder NAME beside it.
static bool refuse_level_file(Reading *reading)
{
    g_autofree char *path = file_real_path(reading->source->path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *project = g_strconcat(folder, ".ldtk", NULL);
    return reading_fail(reading, "this is one level of an LDtk project; open the project, %s",
                        g_file_test(project, G_FILE_TEST_IS_REGULAR)
                            ? project
                            : "the .ldtk file beside this one's folder");
}

bool project_load(Project *project, Reading *reading)
{
    *project = (Project){
        .reading = reading,
        .root = json_text_parse(reading->source->path, reading->source->text, reading->error),
        .texts = g_string_chunk_new(4096),
        .levels = g_array_new(FALSE, FALSE, sizeof(ProjectLevel)),
        .brushes = g_array_new(FALSE, FALSE, sizeof(Brush)),
        .values = g_array_new(FALSE, FALSE, sizeof(Value)),
        .layer_defs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_layer_def),
        .definitions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .tile_tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_array_set_clear_func(project->levels, clear_level);
    if (!project->root) {
        return false;
    }
    if (json_object_get(project->root, "layerInstances")) {
        return refuse_level_file(reading);
    }
    index_definitions(project, "layers");
    index_definitions(project, "entities");
    index_definitions(project, "tilesets");
    const json_t *worlds = json_object_get(project->root, "worlds");
    bool is_read = read_world(project, project->root, 0, false);
    for (size_t i = 0; is_read && i < json_array_size(worlds); i++) {
        is_read =
            read_world(project, json_array_get(worlds, i), (int)i + 1, json_array_size(worlds) > 1);
    }
    return is_read && (project->levels->len > 0 ||
                       reading_fail(reading, "this has no levels; open a project saved by LDtk"));
}
