// Reads what a map's tilesets say of their tiles.
#include "formats/tiled/tiled_map.h"
#include "platform/file.h"
#include "platform/path.h"

// A tileset that only a template names gets ids above any that a map uses.
enum { FIRST_SPARE_ID = 1 << 27, SPARE_IDS_EACH = 1 << 17 };

static int highest_first(const void *first, const void *second, void *unused)
{
    (void)unused;
    guint32 a = *(const guint32 *)first;
    guint32 b = *(const guint32 *)second;
    return (a < b) - (a > b);
}

static void free_tileset(void *data)
{
    Tileset *tileset = data;
    json_decref(tileset->json);
    g_free(tileset->path);
    g_free(tileset);
}

GTree *tiled_tilesets_new(void)
{
    return g_tree_new_full(highest_first, NULL, NULL, free_tileset);
}

const Tileset *tiled_tileset(const TiledMap *map, guint32 id)
{
    GTreeNode *node = g_tree_lower_bound(map->tilesets, &id);
    return node ? g_tree_node_value(node) : NULL;
}

static void keep_tileset(TiledMap *map, json_t *json, const char *path, double first_id)
{
    Tileset *tileset = g_new(Tileset, 1);
    *tileset = (Tileset){tiled_id(first_id), json_incref(json), g_strdup(path)};
    g_tree_replace(map->tilesets, &tileset->first_id, tileset);
}

Tile *tiled_add_tile(TiledMap *map, guint32 id)
{
    Tile *tile = tiled_tile(map, id);
    if (!tile) {
        tile = g_new0(Tile, 1);
        g_hash_table_insert(map->tiles, GUINT_TO_POINTER(id), tile);
    }
    return tile;
}

static void read_tile(TiledMap *map, double number, json_t *json)
{
    Meaning meaning = tiled_thing_meaning(json);
    const json_t *shapes = json_object_get(json, "objectgroup");
    shapes = shapes ? shapes : json_array_get(json_object_get(json, "layers"), 0);
    bool has_shape = json_array_size(json_object_get(shapes, "objects")) > 0;
    const char *class_name = tiled_class(json);
    if (has_shape || *class_name || meaning.role != ROLE_NONE || meaning.fixture != FIXTURE_NONE ||
        meaning.dark || heights_exist(meaning.heights) ||
        meaning.solidity != SOLIDITY_UNSPECIFIED) {
        Tile *tile = tiled_add_tile(map, tiled_id(number));
        tile->meaning = meaning_inherit(meaning, tile->meaning);
        tile->class_name =
            *class_name ? entities_keep(map->entities, class_name) : tile->class_name;
        tile->has_shape |= has_shape;
    }
    if (json_object_get(json, "image")) {
        Tile *tile = tiled_add_tile(map, tiled_id(number));
        json_decref(tile->with_picture);
        tile->with_picture = json_incref(json);
    }
}

static void read_tiles(TiledMap *map, const json_t *tileset, double first_id)
{
    json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        json_t *tile = json_array_get(tiles, i);
        read_tile(map, first_id + member_number(tile, "id"), tile);
    }
    // Before Tiled 1.2, JSON kept tiles and their properties in two objects, keyed by id.
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(tiles, id, value)
    {
        read_tile(map, first_id + g_ascii_strtod(id, NULL), value);
    }
    json_object_foreach(json_object_get(tileset, "tileproperties"), id, value)
    {
        json_auto_t *tile = json_pack("{sO}", "properties", value);
        read_tile(map, first_id + g_ascii_strtod(id, NULL), tile);
    }
}

static bool read_external(TiledMap *map, const char *name, double first_id)
{
    SideFile file;
    if (!tiled_open_side_file(map, SIDE_FILE_TILESET, name, &file)) {
        return false;
    }
    json_auto_t *tileset = file.root;
    g_autofree char *path = path_from_file(map->reading->source->path, name);
    g_autofree char *real_path = file_real_path(path);
    json_object_set_new_nocheck(map->tileset_ids, real_path, json_integer(tiled_id(first_id)));
    keep_tileset(map, tileset, path, first_id);
    read_tiles(map, tileset, first_id);
    return true;
}

bool tiled_need_tileset(TiledMap *map, const char *name, guint32 *first_id)
{
    g_autofree char *path = path_from_file(map->reading->source->path, name);
    g_autofree char *real_path = file_real_path(path);
    const json_t *known = json_object_get(map->tileset_ids, real_path);
    *first_id = known ? (guint32)json_integer_value(known)
                      : FIRST_SPARE_ID + (guint32)map->shared->side_files * SPARE_IDS_EACH;
    return known || read_external(map, name, *first_id);
}

bool tiled_read_tilesets(TiledMap *map)
{
    const json_t *tilesets = json_object_get(map->root, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        json_t *tileset = json_array_get(tilesets, i);
        const char *name = member_text(tileset, "source");
        double first_id = member_number(tileset, "firstgid");
        if (!*name) {
            keep_tileset(map, tileset, map->reading->source->path, first_id);
            read_tiles(map, tileset, first_id);
        } else if (!read_external(map, name, first_id)) {
            return false;
        }
    }
    return true;
}
