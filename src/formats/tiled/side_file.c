// Opens the tilesets and templates that a map names. A map can name any path, so only files with
// the right extension are opened, and messages never quote their content.
#include "base/text_decode.h"
#include "formats/tiled/tiled_map.h"
#include "formats/tiled/tmx.h"
#include "platform/file.h"
#include "platform/path.h"

enum { MAX_FILES = 1000, MAX_MEBIBYTES = 16 }; // for a map and those that it leads to

typedef struct SideFileTraits {
    const char *type;
    const char *old_member; // that tells it in JSON which has no "type"
    const char *extensions[5];
} SideFileTraits;

static const SideFileTraits TRAITS[SIDE_FILE_KIND_COUNT] = {
    [SIDE_FILE_TILESET] = {"tileset", "tilecount", {".tsx", ".tsj", ".json", ".xml"}},
    [SIDE_FILE_TEMPLATE] = {"template", "object", {".tx", ".tj", ".json", ".xml"}},
};

static bool is_of_kind(const json_t *root, SideFileKind kind)
{
    const char *type = member_text(root, "type");
    return *type ? g_str_equal(type, TRAITS[kind].type)
                 : json_object_get(root, TRAITS[kind].old_member) != NULL;
}

static void add_name(GString **list, const char *name)
{
    *list = *list ? g_string_append(*list, ", ") : g_string_new(NULL);
    g_string_append_printf(*list, "%.200s", name);
}

bool tiled_open_side_file(TiledMap *map, SideFileKind kind, const char *name, SideFile *file)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *text = NULL;
    *file = (SideFile){0};
    if (tiled_has_extension(name, TRAITS[kind].extensions)) {
        char *path = path_from_file(map->reading->source->path, name);
        g_ptr_array_add(map->reading->dungeon->companions, path);
        text = file_read(path, MAX_MEBIBYTES * MEBIBYTE, &file->size, &fault);
        map->shared->side_bytes += file->size;
    }
    if (++map->shared->side_files > MAX_FILES ||
        map->shared->side_bytes > MAX_MEBIBYTES * MEBIBYTE) {
        return reading_fail(map->reading,
                            "the templates and tilesets are past the limit of %d files or %d MiB",
                            MAX_FILES, MAX_MEBIBYTES);
    }
    const char *decoded = text ? text_decode(name, text, strlen(text), NULL) : NULL;
    json_auto_t *root = decoded ? tiled_parse(name, decoded, NULL) : NULL;
    if (is_of_kind(root, kind)) {
        file->root = json_incref(root);
    } else {
        bool is_missing = g_error_matches(fault, ERROR_DOMAIN, ERROR_MISSING);
        add_name(is_missing ? &map->missing[kind] : &map->unreadable[kind], name);
    }
    return true;
}

void tiled_report_side_files(TiledMap *map)
{
    for (SideFileKind kind = 0; kind < SIDE_FILE_KIND_COUNT; kind++) {
        g_autoptr(GString) missing = g_steal_pointer(&map->missing[kind]);
        g_autoptr(GString) unreadable = g_steal_pointer(&map->unreadable[kind]);
        if (missing) {
            dungeon_warn(map->reading->dungeon, "left out: %ss that are missing (%s)",
                         TRAITS[kind].type, missing->str);
        }
        if (unreadable) {
            dungeon_warn(map->reading->dungeon,
                         "left out: files that are not whole %ss within the limit of %d MiB (%s)",
                         TRAITS[kind].type, MAX_MEBIBYTES, unreadable->str);
        }
    }
}
