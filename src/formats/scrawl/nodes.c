// Dungeon Scrawl saves a tree of nodes: pages, which hold layers, groups, doors, stairs, pictures,
// labels and lights. Shapes and pictures are kept beside the tree, by their ids.
#include "formats/common/bounds.h"
#include "formats/common/json_text.h"
#include "formats/scrawl/document.h"
#include "formats/scrawl/names.h"

typedef struct Tree {
    const json_t *nodes;
    const json_t *data;
    GHashTable *seen; // nodes, since a damaged tree may have a loop
    Page *page;
} Tree;

// NULL if there is none, or it has been taken before.
static const json_t *take(const Tree *tree, const json_t *id)
{
    json_t *value = json_is_string(id) ? json_object_get(tree->nodes, json_string_value(id)) : NULL;
    return value && g_hash_table_add(tree->seen, value) ? value : NULL;
}

static const json_t *take_child(const Tree *tree, const json_t *node, size_t index)
{
    return take(tree, json_array_get(json_object_get(node, "children"), index));
}

static const json_t *find_shape(const Tree *tree, const json_t *node)
{
    const char *id = member_text(node, "geometryId");
    const json_t *shape = json_object_get(json_object_get(tree->data, "geometry"), id);
    if (*tree->page->points_left < 0) {
        return NULL;
    }
    if (*id && !shape) {
        page_warn(tree->page, "left out: shapes that the file lacks", member_text(node, "name"));
    }
    return shape;
}

static bool is_hidden(const Tree *tree, const json_t *node)
{
    bool hidden = json_is_false(json_object_get(node, "visible"));
    if (hidden) {
        page_warn(tree->page, PAGE_HIDDEN, member_text(node, "name"));
    }
    return hidden;
}

static void add_layer(const Tree *tree, const json_t *holder, Transform transform)
{
    const json_t *shape = find_shape(tree, holder);
    page_add_layer(tree->page, transform, json_object_get(shape, "polygons"),
                   json_object_get(shape, "polylines"));
}

static void read_layer(const Tree *tree, const json_t *node, Transform transform)
{
    const json_t *holder =
        take(tree, json_object_get(json_object_get(node, "template"), "dungeonShape"));
    if (!is_hidden(tree, holder)) {
        add_layer(tree, holder, transform);
    }
}

// A layer with no template. Its children paint it, so with none it cannot be seen.
static void read_bare_layer(const Tree *tree, const json_t *node, Transform transform)
{
    if (json_array_size(json_object_get(node, "children")) > 0) {
        add_layer(tree, node, transform);
    } else {
        page_warn(tree->page, PAGE_HIDDEN, member_text(node, "name"));
    }
}

// The user can rename it, but its child keeps the name of the tool that drew it.
static void read_door_or_stairs(const Tree *tree, const json_t *node, Transform transform)
{
    const json_t *holder = take_child(tree, node, 0);
    const json_t *shape = find_shape(tree, holder);
    const json_t *polylines = json_object_get(shape, "polylines");
    const char *name = member_text(node, "name");
    NameRole role = name_role(member_text(holder, "name"));
    role = role == NAME_OTHER ? name_role(name) : role;
    if (role == NAME_DOOR) {
        page_add_drawn_door(tree->page, transform, json_object_get(shape, "polygons"), polylines,
                            name_door_kind(name));
    } else if (role == NAME_STAIRS) {
        page_add_drawn_flight(tree->page, transform, polylines);
    } else {
        page_warn(tree->page, "left out: drawn objects that are neither doors nor stairs", name);
    }
}

static double picture_side(const json_t *asset, size_t axis)
{
    const json_t *scale = json_array_get(json_object_get(asset, "scale"), axis);
    return json_number_value(json_array_get(json_object_get(asset, "dimensions"), axis)) *
           (scale ? json_number_value(scale) : 1);
}

// The transform places a picture's top left corner.
static void read_picture(const Tree *tree, const json_t *node, Transform transform)
{
    const json_t *assets = json_object_get(tree->data, "assets");
    const json_t *asset =
        json_object_get(json_object_get(assets, member_text(node, "assetId")), "asset");
    const char *name = member_text(*member_text(node, "name") ? node : asset, "name");
    double width = picture_side(asset, 0);
    double height = picture_side(asset, 1);
    LineSegment across = {transform_point(transform, 0, height / 2),
                          transform_point(transform, width, height / 2)};
    LineSegment up = {transform_point(transform, width / 2, height),
                      transform_point(transform, width / 2, 0)};
    NameRole role = name_role(name);
    if (role == NAME_DOOR) {
        page_add_door(tree->page,
                      (PageDoor){line_length(up) > line_length(across) ? up : across,
                                 name_door_kind(name),
                                 fabs(line_length(up) - line_length(across)) < PAGE_DOOR_SLACK});
    } else {
        PageThing thing = {THING_PICTURE, line_middle(up), name, .back = line_direction(up)};
        g_array_append_val(tree->page->things, thing);
    }
}

// The file has no size for a label, so its middle is estimated from its first line.
static void read_label(const Tree *tree, const json_t *node, Transform transform)
{
    const char *text = member_text(node, "content");
    double size = member_number(json_object_get(node, "style"), "fontSize");
    double letters = (double)g_utf8_strlen(text, (gssize)strcspn(text, "\n"));
    PageThing thing = {THING_LABEL, transform_point(transform, letters * size / 4, size / 2),
                       .text = text};
    g_array_append_val(tree->page->things, thing);
}

static void read_light(const Tree *tree, const json_t *node, Transform transform)
{
    const json_t *config = json_object_get(node, "config");
    const json_t *colour = json_object_get(json_object_get(config, "shared"), "colour");
    double radius = member_number(json_object_get(config, member_text(node, "variant")), "radius");
    Point at = transform_point(transform, 0, 0);
    double reach = line_length((LineSegment){at, transform_point(transform, radius, 0)}) *
                   LAMP_UNITS / OUTLINE_UNITS;
    PageThing thing = {THING_LIGHT, at, member_text(node, "name"),
                       .lamp = {.colour = (uint32_t)member_int(colour, "colour") & 0xFFFFFF,
                                .reach = CLAMP(bounds_clamp(reach), LAMP_UNITS, LAMP_MAX_REACH)}};
    g_array_append_val(tree->page->things, thing);
}

static const struct {
    const char *type;
    void (*read)(const Tree *tree, const json_t *node, Transform transform);
} LEAVES[] = {
    {"TEMPLATE", read_layer}, {"GEOMETRY", read_bare_layer}, {"DUNGEON_ASSET", read_door_or_stairs},
    {"ASSET", read_picture},  {"TEXT", read_label},          {"LIGHT", read_light}};

static bool read_leaf(const Tree *tree, const json_t *node, Transform transform)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LEAVES); i++) {
        if (g_str_equal(member_text(node, "type"), LEAVES[i].type)) {
            LEAVES[i].read(tree, node, transform);
            return true;
        }
    }
    return false;
}

typedef struct Group {
    const json_t *node;
    Transform transform;
} Group;

static void read_page(const Tree *tree, const json_t *page)
{
    const json_t *grid = json_object_get(page, "grid");
    const char *type = member_text(grid, "type");
    if (*type && !g_str_equal(type, "square")) {
        page_warn(tree->page, "grids that are not square are walked as squares", type);
    }
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
    Group group = {page, transform_of_grid(member_number(grid, "cellDiameter"))};
    g_array_append_val(groups, group);
    for (guint next = 0; next < groups->len; next++) {
        group = g_array_index(groups, Group, next);
        for (size_t i = 0; i < json_array_size(json_object_get(group.node, "children")); i++) {
            const json_t *node = take_child(tree, group.node, i);
            Group inner = {node,
                           transform_combine(group.transform, json_object_get(node, "transform"))};
            if (!node || is_hidden(tree, node) || read_leaf(tree, node, inner.transform)) {
                continue;
            }
            if (json_object_get(node, "children")) {
                g_array_append_val(groups, inner);
            } else {
                page_warn(tree->page, "left out: objects of unknown types",
                          member_text(node, "type"));
            }
        }
    }
}

bool document_read_nodes(Reading *reading, const json_t *root, gint64 *points_left, GArray *pages)
{
    const json_t *document = json_object_get(json_object_get(root, "state"), "document");
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Tree tree = {json_object_get(document, "nodes"), json_object_get(root, "data"), seen, NULL};
    const json_t *top = take(&tree, json_object_get(document, "documentNodeId"));
    for (size_t i = 0; i < json_array_size(json_object_get(top, "children")); i++) {
        const json_t *node = take_child(&tree, top, i);
        if (node) {
            Page page = page_new(reading, points_left, member_text(node, "name"));
            tree.page = &page;
            read_page(&tree, node);
            g_array_append_val(pages, page);
        }
    }
    // Every new file has that name.
    if (!g_str_equal(member_text(top, "name"), "My campaign")) {
        reading->dungeon->title = g_strstrip(g_strdup(member_text(top, "name")));
    }
    return top;
}
