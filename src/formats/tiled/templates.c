// Gives an object what it inherits from its template, a .tx or .tj file.
#include "formats/tiled/tiled_map.h"
#include "platform/file.h"
#include "platform/path.h"

enum { MAX_INHERITED_MEBIBYTES = 32 }; // a template counts once for each object that uses it

// XML has a list where JSON has one member.
static json_t *only_child(const json_t *root, const char *name, const char *list)
{
    json_t *child = json_object_get(root, name);
    return child ? child : json_array_get(json_object_get(root, list), 0);
}

// A template's paths start from its own folder, and its tile's number from its own tileset.
static bool rebase_on_map(TiledMap *map, const char *name, const json_t *root, json_t *object)
{
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        json_t *property = json_array_get(properties, i);
        const char *value = member_text(property, "value");
        if (*value && g_str_equal(member_text(property, "type"), "file")) {
            g_autofree char *path = path_from_file(name, value);
            json_object_set_new(property, "value", json_string(path));
        }
    }
    const json_t *tileset = only_child(root, "tileset", "tilesets");
    if (!tileset || !json_object_get(object, "gid")) {
        return true;
    }
    g_autofree char *source = path_from_file(name, member_text(tileset, "source"));
    guint32 first_id = 0;
    if (!tiled_need_tileset(map, source, &first_id)) {
        return false;
    }
    double index = tiled_id(member_number(object, "gid")) - member_number(tileset, "firstgid");
    json_object_set_new(object, "gid", json_integer(tiled_id(first_id + index)));
    return true;
}

// Returns {"object", "size"}, with no object if the file is of no use, or NULL past a limit.
static const json_t *find_template(TiledMap *map, const char *name)
{
    json_t *known = json_object_get(map->templates, name);
    if (known) {
        return known;
    }
    SideFile file;
    if (!tiled_open_side_file(map, SIDE_FILE_TEMPLATE, name, &file)) {
        return NULL;
    }
    json_auto_t *root = file.root;
    json_t *object = only_child(root, "object", "objects");
    known = json_pack("{sO*sI}", "object", json_is_object(object) ? object : NULL, "size",
                      (json_int_t)file.size);
    json_object_set_new_nocheck(map->templates, name, known);
    return rebase_on_map(map, name, root, object) ? known : NULL;
}

// Its own come first, then those of the template that it does not override.
static json_t *merge_properties(json_t *own, const json_t *inherited)
{
    json_t *merged = json_array();
    json_array_extend(merged, own);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(own); i++) {
        g_hash_table_add(names, (void *)member_text(json_array_get(own, i), "name"));
    }
    for (size_t i = 0; i < json_array_size(inherited); i++) {
        json_t *property = json_array_get(inherited, i);
        if (!g_hash_table_contains(names, member_text(property, "name"))) {
            json_array_append(merged, property);
        }
    }
    return merged;
}

bool tiled_apply_template(TiledMap *map, json_t *object)
{
    const char *name = member_text(object, "template");
    if (!*name) {
        return true;
    }
    const json_t *template = find_template(map, name);
    if (!template) {
        return false;
    }
    map->shared->inherited_bytes += member_number(template, "size");
    if (map->shared->inherited_bytes > MAX_INHERITED_MEBIBYTES * MEBIBYTE) {
        return reading_fail(map->reading,
                            "what the objects take from templates is past the limit of %d MiB",
                            MAX_INHERITED_MEBIBYTES);
    }
    json_t *inherited = json_object_get(template, "object");
    json_t *own = json_object_get(object, "properties");
    if (json_is_array(own)) {
        json_object_set_new(object, "properties",
                            merge_properties(own, json_object_get(inherited, "properties")));
    }
    if (*tiled_class(object)) { // the two files may differ in what they call it
        json_object_set_new(object, "class", json_string(tiled_class(object)));
    }
    json_object_update_missing(object, inherited);
    return true;
}
