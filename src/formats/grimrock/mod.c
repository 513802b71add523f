#include "formats/grimrock/mod.h"

static void free_map(void *data)
{
    ModMap *map = data;
    g_free(map->squares);
    g_array_unref(map->palette);
    g_free(map);
}

static void free_object(void *data)
{
    Object *object = data;
    if (object) {
        g_clear_pointer(&object->connectors, g_array_unref);
        g_free(object);
    }
}

Mod mod_new(const Source *source, Dungeon *dungeon, GError **error)
{
    Mod mod = {.reading = {source, dungeon, .error = error},
               .strings = g_string_chunk_new(1 << 16),
               .maps = g_ptr_array_new_with_free_func(free_map),
               .objects = g_ptr_array_new_with_free_func(free_object),
               .ids = g_hash_table_new(g_str_hash, g_str_equal),
               .script_words = g_hash_table_new(g_str_hash, g_str_equal)};
    g_ptr_array_add(mod.objects, NULL);
    return mod;
}

void mod_clear(Mod *mod)
{
    g_hash_table_unref(mod->script_words);
    g_hash_table_unref(mod->ids);
    g_ptr_array_unref(mod->objects);
    g_ptr_array_unref(mod->maps);
    g_string_chunk_free(mod->strings);
}

void mod_add_object(Mod *mod, Object *object)
{
    g_ptr_array_insert(mod->objects, (int)mod->objects->len - 1, object);
    if (*object->id) {
        g_hash_table_insert(mod->ids, (char *)object->id, object);
    }
}

Square *mod_square(const ModMap *map, Point at)
{
    return area_contains((Area){{0, 0}, map->width, map->height}, at)
               ? &map->squares[at.y * map->width + at.x]
               : NULL;
}

const ModMap *mod_map_beside(const Mod *mod, const ModMap *map, Point across, int down)
{
    Point world = point_add(map->world, across);
    for (guint i = 0; i < mod->maps->len; i++) {
        const ModMap *other = g_ptr_array_index(mod->maps, i);
        if (other->level && other->depth == map->depth + down && point_equal(other->world, world)) {
            return other;
        }
    }
    return NULL;
}

bool mod_script_mentions(const Mod *mod, const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && g_ascii_isdigit(name[length - 1])) {
        length--;
    }
    g_autofree char *stem = g_strndup(name, length);
    return g_hash_table_contains(mod->script_words, name) ||
           g_hash_table_contains(mod->script_words, stem);
}

Spot object_spot(const Object *object)
{
    return ROLE_TRAITS[object->role].on_side ? spot_of_side(object_place(object), object->facing)
                                             : spot_of_cell(object_place(object));
}

bool object_has_floor(const Object *object)
{
    const Level *level = object->map->level;
    return level && floor_is_walkable(level_cell(level, object->at).floor);
}

bool object_is_on_floor(const Object *object)
{
    return object_has_floor(object) &&
           object->elevation == mod_square(object->map, object->at)->floor;
}

bool object_has_wall(const Object *object)
{
    const Level *level = object->map->level;
    return cell_side(level_cell(level, object->at), object->facing) == SIDE_WALL ||
           level_cell(level, point_step(object->at, object->facing)).floor == FLOOR_ROCK;
}

bool object_starts_open(const Object *object)
{
    if (object->role == ROLE_DOOR || object->by_name->hidden) {
        return object_is(object, TRAIT_OPEN);
    }
    return !object_is(object, TRAIT_OFF | TRAIT_DISABLED);
}
