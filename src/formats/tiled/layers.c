// Reads a Tiled map's layers and their tile blocks, and works out the level's size.
#include "formats/common/bounds.h"
#include "formats/tiled/tiled_map.h"

static void add_patch(TiledMap *map, const json_t *json, Point at)
{
    Patch patch = {.area = {at, member_int(json, "width"), member_int(json, "height")},
                   .layer = map->layers->len - 1,
                   .json = json};
    // An empty layer of an infinite map has a size, and no data.
    bool has_data =
        json_object_get(json, "data") || !tiled_is_true(json_object_get(map->root, "infinite"));
    if (has_data && patch.area.width > 0 && patch.area.height > 0) {
        g_array_append_val(map->patches, patch);
    }
}

static void add_patches(TiledMap *map, Layer *layer)
{
    layer->first_patch = map->patches->len;
    const json_t *chunks = json_object_get(layer->json, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        const json_t *chunk = json_array_get(chunks, i);
        add_patch(map, chunk, (Point){member_int(chunk, "x"), member_int(chunk, "y")});
    }
    if (!chunks) {
        add_patch(map, layer->json, (Point){0, 0});
    }
    layer->end_patch = map->patches->len;
    if (layer->shift_x != 0 || layer->shift_y != 0) {
        tiled_tally(map, "left out: the pixel offsets of tile layers", layer->name);
    }
}

// The XML and JSON parsers limit the recursion depth.
static void list_layers(TiledMap *map, Layer holder, int group)
{
    const json_t *layers = json_object_get(holder.json, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *json = json_array_get(layers, i);
        Layer layer = {.json = json,
                       .name = member_text(json, "name"),
                       .group = group,
                       .meaning = meaning_inherit(tiled_meaning(json), holder.meaning),
                       .shift_x = holder.shift_x + member_number(json, "offsetx"),
                       .shift_y = holder.shift_y + member_number(json, "offsety")};
        const char *type = member_text(json, "type");
        bool has_tiles = g_str_equal(type, "tilelayer");
        if (!has_tiles && !g_str_equal(type, "group") && !g_str_equal(type, "objectgroup")) {
            tiled_tally(map, "left out: image layers", layer.name);
            continue;
        }
        g_array_append_val(map->layers, layer);
        if (has_tiles) {
            add_patches(map, tiled_layer(map, map->layers->len - 1));
        }
        list_layers(map, layer, (int)map->layers->len - 1);
    }
}

static bool decode_patches(TiledMap *map)
{
    for (guint i = 0; i < map->patches->len; i++) {
        Area area = g_array_index(map->patches, Patch, i).area;
        map->shared->tiles += (double)area.width * area.height;
    }
    if (map->shared->tiles > DUNGEON_MAX_CELLS) {
        return reading_fail(map->reading, "the layers together are past the limit of %d tiles",
                            DUNGEON_MAX_CELLS);
    }
    for (guint i = 0; i < map->patches->len; i++) {
        Patch *patch = &g_array_index(map->patches, Patch, i);
        const Layer *layer = tiled_layer(map, patch->layer);
        patch->ids = g_try_new(guint32, (size_t)patch->area.width * (size_t)patch->area.height);
        if (!patch->ids) {
            return reading_fail(map->reading, "not enough memory for the layers");
        }
        g_autoptr(GError) fault = NULL;
        if (!tiled_decode(layer->json, patch, &fault)) {
            return error_at(map->reading->error, map->reading->source->path,
                            member_int(layer->json, "line"), "layer \"%.60s\": %s", layer->name,
                            fault->message);
        }
    }
    return true;
}

static Area painted_bounds(const TiledMap *map)
{
    Area bounds = {0};
    for (guint i = 0; i < map->patches->len; i++) {
        const Patch *patch = &g_array_index(map->patches, Patch, i);
        for (int y = 0; y < patch->area.height; y++) {
            const guint32 *row = patch->ids + (size_t)y * (size_t)patch->area.width;
            int first = 0;
            int end = patch->area.width;
            while (first < end && row[first] == 0) {
                first++;
            }
            while (first < end && row[end - 1] == 0) {
                end--;
            }
            if (first < end) {
                Point at = {patch->area.at.x + first, patch->area.at.y + y};
                bounds = bounds_extend(bounds, (Area){at, end - first, 1});
            }
        }
    }
    return bounds;
}

bool tiled_read_layers(TiledMap *map)
{
    list_layers(map, (Layer){.json = map->root}, -1);
    if (!tiled_is_true(json_object_get(map->root, "infinite"))) {
        return reading_add_level(map->reading, member_int(map->root, "width"),
                                 member_int(map->root, "height")) &&
               decode_patches(map);
    }
    if (!decode_patches(map)) {
        return false;
    }
    Area bounds = painted_bounds(map);
    map->origin = bounds.at;
    return bounds.width > 0 ? reading_add_level(map->reading, bounds.width, bounds.height)
                            : reading_fail(map->reading, "nothing is painted on the map yet");
}

void tiled_visit_layer(TiledMap *map, const Layer *layer, TileVisitor *visit, void *context)
{
    for (guint i = layer->first_patch; i < layer->end_patch; i++) {
        const Patch *patch = &g_array_index(map->patches, Patch, i);
        const guint32 *id = patch->ids;
        for (int y = 0; y < patch->area.height; y++) {
            for (int x = 0; x < patch->area.width; x++, id++) {
                Point at = {patch->area.at.x + x - map->origin.x,
                            patch->area.at.y + y - map->origin.y};
                if (*id != 0 && level_contains(map->reading->level, at)) {
                    visit(map, layer, at, *id, context);
                }
            }
        }
    }
}

void tiled_visit_tiles(TiledMap *map, TileVisitor *visit, void *context)
{
    for (guint i = 0; i < map->layers->len; i++) {
        tiled_visit_layer(map, tiled_layer(map, i), visit, context);
    }
}
