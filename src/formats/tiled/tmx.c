#include "formats/tiled/tmx.h"

#include <expat.h>

#include "dungeon/dungeon.h"
#include "formats/common/json_text.h"
#include "formats/common/xml_text.h"
#include "formats/source.h"
#include "formats/tiled/properties.h"

#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

// Limit on elements plus attributes. A layer's tiles are stored as text and do not count.
enum { MAX_NODES = 500000 };

typedef struct ElementRule {
    const char *name;
    const char *list;     // the parent's array to append to; NULL to merge into the parent
    const char *type;     // the "type" value in Tiled's JSON
    const char *text_key; // the member that receives the element's text
} ElementRule;

// Any other element becomes a member of its parent.
static const ElementRule RULES[] = {
    {"tile", .list = "tiles"},
    {"object", .list = "objects"},
    {"property", .list = "properties", .text_key = "value"},
    {"item", .list = "items", .text_key = "value"},
    {.name = "properties"},
    {"data", .text_key = "data"},
    {"chunk", .list = "chunks", .text_key = "data"},
    {"text", .list = "texts", .text_key = "text"},
    {"tileset", .list = "tilesets"},
    {"layer", .list = "layers", .type = "tilelayer"},
    {"objectgroup", .list = "layers", .type = "objectgroup"},
    {"imagelayer", .list = "layers", .type = "imagelayer"},
    {"group", .list = "layers", .type = "group"},
};

typedef struct Frame {
    json_t *object; // NULL for a tile of a layer
    const char *text_key;
    GString *text;
} Frame;

typedef struct Builder {
    XML_Parser parser;
    const char *path;
    GError *error;
    json_t *root;
    Frame frames[SOURCE_MAX_NESTING];
    int depth;
    int nodes;
    int skipped_lines;
} Builder;

static int current_line(const Builder *builder)
{
    return builder->skipped_lines + (int)XML_GetCurrentLineNumber64(builder->parser);
}

static bool fail_too_many_nodes(const char *path, GError **error)
{
    return error_at(error, path, 0, "the XML is past the limit of %d elements and attributes",
                    MAX_NODES);
}

static const ElementRule *find_rule(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        if (g_str_equal(name, RULES[i].name)) {
            return &RULES[i];
        }
    }
    return NULL;
}

static json_t *attach(Builder *builder, const char *name, const ElementRule *rule)
{
    if (builder->depth == 0) {
        return builder->root;
    }
    json_t *parent = builder->frames[builder->depth - 1].object;
    if (rule && !rule->list) {
        return parent;
    }
    // Only the innermost element gains members, so an open element is never replaced and freed.
    json_t *object = json_object();
    if (rule && !json_is_array(json_object_get(parent, rule->list))) {
        json_object_set_new(parent, rule->list, json_array());
    }
    int failed = rule ? json_array_append_new(json_object_get(parent, rule->list), object)
                      : json_object_set_new(parent, name, object);
    return failed ? NULL : object;
}

static bool append_layer_tile(Builder *builder, const char *name, const char **attributes)
{
    const Frame *parent = builder->depth > 0 ? &builder->frames[builder->depth - 1] : NULL;
    if (!parent || g_strcmp0(parent->text_key, "data") != 0 || !g_str_equal(name, "tile")) {
        return false;
    }
    bool has_id = attributes[0] && g_str_equal(attributes[0], "gid");
    g_string_append(parent->text, has_id ? attributes[1] : "0");
    g_string_append_c(parent->text, ',');
    return true;
}

static Frame open_frame(Builder *builder, const char *name, const char **attributes)
{
    const ElementRule *rule = find_rule(name);
    Frame frame = {.object = attach(builder, name, rule)};
    for (builder->nodes++; *attributes; attributes += 2, builder->nodes++) {
        json_object_set_new(frame.object, attributes[0], json_string(attributes[1]));
    }
    if (builder->depth == 0) {
        json_object_set_new(frame.object, "type", json_string(name));
    } else if (rule && rule->type) {
        json_object_set_new(frame.object, "type", json_string(rule->type));
    }
    if (rule && (rule->type || g_str_equal(name, "object"))) {
        json_object_set_new(frame.object, "line", json_integer(current_line(builder)));
    }
    if (rule && rule->text_key) {
        frame.text_key = rule->text_key;
        frame.text = g_string_new(NULL);
    }
    return frame;
}

// The size is on the root element, so an oversized map is refused without parsing the rest.
static bool check_map_size(Builder *builder)
{
    const json_t *map = builder->root;
    bool fits = !g_str_equal(member_text(map, "type"), "map") ||
                tiled_is_true(json_object_get(map, "infinite")) ||
                dungeon_check_size(0, MAX(member_int(map, "width"), 1),
                                   MAX(member_int(map, "height"), 1), &builder->error);
    g_prefix_error(&builder->error, "%s:%d: ", builder->path, current_line(builder));
    return fits;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Builder *builder = data;
    if (builder->depth == SOURCE_MAX_NESTING) {
        error_at(&builder->error, builder->path, current_line(builder),
                 "the XML is nested past the limit of %d deep", SOURCE_MAX_NESTING);
    } else if (builder->nodes > MAX_NODES) {
        fail_too_many_nodes(builder->path, &builder->error);
    } else {
        Frame frame = append_layer_tile(builder, name, attributes)
                          ? (Frame){0}
                          : open_frame(builder, name, attributes);
        builder->frames[builder->depth++] = frame;
        if (builder->depth > 1 || check_map_size(builder)) {
            return;
        }
    }
    XML_StopParser(builder->parser, XML_FALSE);
}

static void close_frame(Builder *builder)
{
    Frame frame = builder->frames[--builder->depth];
    if (!frame.text) {
        return;
    }
    if (frame.text->str[strspn(frame.text->str, " \t\r\n")] != '\0') {
        json_object_set_new(frame.object, frame.text_key,
                            json_stringn_nocheck(frame.text->str, frame.text->len));
    }
    g_string_free(frame.text, TRUE);
}

static void on_end(void *data, const char *name)
{
    (void)name;
    Builder *builder = data;
    if (!builder->error) {
        close_frame(builder);
    }
}

static void on_text(void *data, const char *text, int length)
{
    const Builder *builder = data;
    GString *gathered = builder->frames[builder->depth - 1].text;
    if (gathered) {
        g_string_append_len(gathered, text, length);
    }
}

// Old files name an external DTD, which is never fetched. Inline declarations are refused, to
// prevent entity expansion attacks.
static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    Builder *builder = data;
    if (has_declarations) {
        error_at(&builder->error, builder->path, current_line(builder),
                 "the DOCTYPE has declarations, and the limit on XML entities is none; save the "
                 "map again from Tiled");
        XML_StopParser(builder->parser, XML_FALSE);
    }
}

// Expat buffers all of an element's attributes before the callback, so count them before parsing.
static bool has_too_many_attributes(const char *text)
{
    static const char LAYER_TILE[] = "<tile gid";
    const size_t length = sizeof LAYER_TILE - 1;
    int count = 0;
    for (const char *at = text; *at && count <= MAX_NODES; at++) {
        count += *at == '=' &&
                 ((size_t)(at - text) < length || memcmp(at - length, LAYER_TILE, length) != 0);
    }
    return count > MAX_NODES;
}

static json_t *tmx_parse(const char *path, const char *text, GError **error)
{
    if (has_too_many_attributes(text)) {
        fail_too_many_nodes(path, error);
        return NULL;
    }
    Builder builder = {.parser = XML_ParserCreate("UTF-8"), .path = path, .root = json_object()};
    // XML allows nothing before its declaration, but blank lines there are a harmless accident.
    for (; g_ascii_isspace(*text); text++) {
        builder.skipped_lines += *text == '\n';
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    if (XML_Parse(builder.parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK &&
        !builder.error) {
        enum XML_Error code = XML_GetErrorCode(builder.parser);
        error_at(&builder.error, path, current_line(&builder),
                 "broken XML: %s; save the map again from Tiled",
                 code == XML_ERROR_NO_ELEMENTS ? "the file is cut short" : XML_ErrorString(code));
    }
    while (builder.depth > 0) {
        close_frame(&builder);
    }
    XML_ParserFree(builder.parser);
    if (builder.error) {
        g_propagate_error(error, builder.error);
        g_clear_pointer(&builder.root, json_decref);
    }
    return builder.root;
}

json_t *tiled_parse(const char *path, const char *text, GError **error)
{
    return xml_text_root(text) ? tmx_parse(path, text, error) : json_text_parse(path, text, error);
}
