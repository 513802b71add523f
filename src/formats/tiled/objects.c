// Turns a Tiled map's objects into entities: what each means, its fields, and the cells it covers.
#include "formats/common/bounds.h"
#include "formats/tiled/tiled_map.h"

static Meaning find_meaning(const TiledMap *map, const Layer *layer, const json_t *object)
{
    const Tile *tile = tiled_tile(map, tiled_id(member_number(object, "gid")));
    Meaning meaning =
        meaning_inherit(tiled_thing_meaning(object), tile ? tile->meaning : (Meaning){0});
    // Not everything on a layer of spawn points is the player.
    Meaning of_layer = layer->meaning;
    of_layer.partial_match |= of_layer.role == ROLE_SPAWN;
    return meaning_inherit(meaning, of_layer);
}

static const char *label_text(const json_t *object)
{
    const json_t *label = json_object_get(object, "text");
    return member_text(label ? label : json_array_get(json_object_get(object, "texts"), 0), "text");
}

static void add_field(const Field *field, void *entities)
{
    entities_add_field(entities, field);
}

static bool read_object(TiledMap *map, guint layer_index, const json_t *json)
{
    const Layer *layer = tiled_layer(map, layer_index);
    const Tile *tile = tiled_tile(map, tiled_id(member_number(json, "gid")));
    const char *name = member_text(json, "name");
    g_autofree char *id = g_strdup_printf("%d", member_int(json, "id"));
    Entity entity = {.id = member_int(json, "id") ? id : NULL,
                     .name = name,
                     .class_name = tiled_class(json),
                     .tile_class = tile ? tile->class_name : NULL,
                     .layer_name = layer->name,
                     .label = label_text(json),
                     .line = member_int(json, "line"),
                     .meaning = find_meaning(map, layer, json)};
    Object object = {.name = *name ? name : layer->name,
                     .layer = layer_index,
                     .shape = tiled_place_object(map, layer, json, &entity),
                     .is_solid = meaning_is_solid(entity.meaning)};
    g_array_append_val(map->objects, object);
    if (tiled_object_points(json)) {
        return true;
    }
    if (!entities_add(map->entities, entity)) {
        return false;
    }
    const GPtrArray *all = entities_current(map->entities)->all;
    tiled_object(map, map->objects->len - 1)->entity = all->pdata[all->len - 1];
    tiled_visit_fields(json, add_field, map->entities);
    return true;
}

// A polygon around the player is a fence, not a block.
static void hollow_around_player(const TiledMap *map)
{
    const Entity *player = NULL;
    for (guint i = 0; i < map->objects->len && !player; i++) {
        const Entity *entity = tiled_object(map, i)->entity;
        bool is_start = entity && !entity->meaning.is_prop &&
                        (entity->meaning.role == ROLE_PLAYER ||
                         (entity->meaning.role == ROLE_SPAWN && !entity->meaning.partial_match));
        player = is_start ? entity : NULL;
    }
    for (guint i = 0; player && i < map->objects->len; i++) {
        Object *object = tiled_object(map, i);
        Point at = bounds_centre(player->cells);
        Vec2d point = {at.x + 0.5 + player->offset_x, at.y + 0.5 + player->offset_y};
        if (!object->entity && object->shape.vertices && shape_contains(&object->shape, point)) {
            object->shape.is_filled = false;
        }
    }
}

bool tiled_read_objects(TiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        Layer *layer = tiled_layer(map, i);
        const json_t *objects = json_object_get(layer->json, "objects");
        layer->first_object = map->objects->len;
        for (size_t j = 0; j < json_array_size(objects); j++) {
            json_t *object = json_array_get(objects, j);
            if (!tiled_apply_template(map, object) || !read_object(map, i, object)) {
                return false;
            }
        }
        layer->end_object = map->objects->len;
    }
    hollow_around_player(map);
    return true;
}
