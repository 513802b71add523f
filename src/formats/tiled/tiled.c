#include "formats/tiled/tiled_map.h"

#include "formats/readers.h"
#include "formats/tiled/tmx.h"
#include "formats/xml_text.h"

static void clear_patch(void *patch)
{
    g_free(((Patch *)patch)->ids);
}

static bool check_orientation(TiledMap *map)
{
    const char *orientation = member_text(map->root, "orientation");
    if (!*orientation) {
        return reading_fail(&map->reading, "this has no \"orientation\", so it is not a Tiled map; "
                                           "open a .tmx or .tmj file");
    }
    return g_str_equal(orientation, "orthogonal") ||
           reading_fail(&map->reading,
                        "this Tiled map is %.20s, and only orthogonal maps, with square cells, can "
                        "be walked; see Orientation under Map > Map Properties",
                        orientation);
}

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

bool tiled_read(const Source *source, Dungeon *dungeon, GError **error)
{
    json_auto_t *root = tiled_parse(source->path, source->text, error);
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(Object));
    g_autoptr(GHashTable) tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_array_set_clear_func(patches, clear_patch);
    TiledMap map = {.reading = {.source = source, .dungeon = dungeon, .error = error},
                    .root = root,
                    .layers = layers,
                    .patches = patches,
                    .objects = objects,
                    .tiles = tiles};
    if (!root || !check_orientation(&map) || !tiled_read_layers(&map) ||
        !tiled_read_tilesets(&map) || !tiled_read_objects(&map) || !tiled_choose_walls(&map)) {
        return false;
    }
    tiled_add_features(&map);
    tiled_merge_flights(&map);
    dungeon->title = g_strdup(json_string_value(meaning_property(root, "title")));
    tally_report(&map.reading.tally, dungeon);
    return true;
}
