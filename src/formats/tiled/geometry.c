// Works out where a Tiled object lies, from its anchor, size, rotation and points.
#include <math.h>

#include "formats/common/bounds.h"
#include "formats/entities/extent.h"
#include "formats/tiled/tiled_map.h"

// Clipping can make two points of each.
enum { MAX_VERTICES = DUNGEON_MAX_WALL_POINTS / 2, MAX_QUARTER_SIDES = 16 };

// In cells. A point this near a grid line is moved onto it: a hand is a pixel or two out.
static const double HAND_SNAP = 0.13;
static const double CURVE_SNAP = 0.02;
static const double SHORTEST_SIDE = 0.3;
static const double SMALLEST_CURVE = 1.5; // a smaller ellipse or turned rectangle just fills cells

// Takes an object's own pixels to the level's cells.
typedef struct Placement {
    Vec2d anchor;
    Vec2d turn; // cosine and sine
    Vec2d cell_size;
    Point origin;
} Placement;

typedef struct Box {
    Vec2d low;
    Vec2d high;
} Box;

// A huge size divided by a tiny tile size can be infinite or NaN.
static double within_bounds(double value)
{
    return fmin(fmax(value, -BOUNDS_MAX_COORDINATE), BOUNDS_MAX_COORDINATE);
}

static void add_vertex(GArray *vertices, const Placement *place, double x, double y)
{
    Vec2d pixel = {place->anchor.x + x * place->turn.x - y * place->turn.y,
                   place->anchor.y + x * place->turn.y + y * place->turn.x};
    Vec2d vertex = {within_bounds(pixel.x / place->cell_size.x - place->origin.x),
                    within_bounds(pixel.y / place->cell_size.y - place->origin.y)};
    g_array_append_val(vertices, vertex);
}

// As parts of the width and height. The names are "topleft", "top", "center" and so on.
static Vec2d anchor_in_tile(const char *alignment)
{
    if (!*alignment || g_str_equal(alignment, "unspecified")) {
        return (Vec2d){0, 1};
    }
    return (Vec2d){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5};
}

// In the object's own pixels.
static Box own_box(const TiledMap *map, const json_t *object, Vec2d cell_size)
{
    Vec2d size = {member_number(object, "width"), member_number(object, "height")};
    Vec2d anchor = {0, 0};
    if (json_object_get(object, "gid")) { // old files give no size
        const Tileset *tileset = tiled_tileset(map, tiled_id(member_number(object, "gid")));
        size = (Vec2d){size.x > 0 ? size.x : cell_size.x, size.y > 0 ? size.y : cell_size.y};
        anchor = anchor_in_tile(member_text(tileset ? tileset->json : NULL, "objectalignment"));
    }
    return (Box){{-anchor.x * size.x, -anchor.y * size.y},
                 {(1 - anchor.x) * size.x, (1 - anchor.y) * size.y}};
}

// A rectangle, a capsule and an ellipse differ only in the radii of their corners.
static void add_rounded_box(GArray *vertices, const Placement *place, Box box, Vec2d radius)
{
    double cells = fmax(radius.x / place->cell_size.x, radius.y / place->cell_size.y);
    int sides = cells > 0 ? (int)fmin(ceil(2 * cells) + 1, MAX_QUARTER_SIDES) : 0;
    for (int corner = 0; corner < 4; corner++) {
        Vec2d centre = {corner % 3 == 0 ? box.high.x - radius.x : box.low.x + radius.x,
                        corner < 2 ? box.high.y - radius.y : box.low.y + radius.y};
        for (int i = 0; i <= sides; i++) {
            double angle = (corner + (double)i / MAX(sides, 1)) * G_PI / 2;
            add_vertex(vertices, place, centre.x + radius.x * cos(angle),
                       centre.y + radius.y * sin(angle));
        }
    }
}

// JSON has a list of points, and XML a text of "x,y x,y".
static void add_points(GArray *vertices, const Placement *place, const json_t *points)
{
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        add_vertex(vertices, place, member_number(point, "x"), member_number(point, "y"));
    }
    for (const char *text = member_text(points, "points"); vertices->len <= MAX_VERTICES;) {
        char *end = NULL;
        double x = g_ascii_strtod(text, &end);
        if (*end != ',') {
            break;
        }
        add_vertex(vertices, place, x, g_ascii_strtod(end + 1, &end));
        text = end;
    }
}

static Box box_around(const GArray *vertices)
{
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (guint i = 0; i < vertices->len; i++) {
        Vec2d vertex = g_array_index(vertices, Vec2d, i);
        box = (Box){{fmin(box.low.x, vertex.x), fmin(box.low.y, vertex.y)},
                    {fmax(box.high.x, vertex.x), fmax(box.high.y, vertex.y)}};
    }
    return box;
}

static Extent extent_of(Box box)
{
    return (Extent){{box.low.x, box.high.x}, {box.low.y, box.high.y}};
}

static double snapped(double value, double reach)
{
    return fabs(value - round(value)) <= reach ? round(value) : value;
}

// Snaps the points, and drops those that crowd the one before.
static GArray *tidied(const GArray *vertices, double snap, bool is_closed)
{
    GArray *tidy = g_array_new(FALSE, FALSE, sizeof(Vec2d));
    Vec2d kept = {INFINITY, INFINITY};
    for (guint i = 0; i < vertices->len + is_closed; i++) {
        Vec2d vertex = g_array_index(vertices, Vec2d, i % vertices->len);
        vertex = (Vec2d){snapped(vertex.x, snap), snapped(vertex.y, snap)};
        double gap = hypot(vertex.x - kept.x, vertex.y - kept.y);
        if (gap >= SHORTEST_SIDE || (gap > 0 && i + 1 == vertices->len + is_closed)) {
            kept = vertex;
            g_array_append_val(tidy, kept);
        }
    }
    return tidy;
}

// Charges the work that a shape will take to the limits.
static bool fits_limits(const TiledMap *map, const Shape *shape)
{
    const Level *level = map->reading->level;
    TiledShared *shared = map->shared;
    shared->vertices += shape->vertices->len;
    shared->shape_cells += (double)shape->cells.width * shape->cells.height;
    for (guint i = 1; i < shape->vertices->len; i++) {
        Vec2d from = shape_vertex(shape, i - 1);
        Vec2d to = shape_vertex(shape, i);
        shared->shape_length +=
            fmin(fabs(to.x - from.x), level->width) + fmin(fabs(to.y - from.y), level->height) + 1;
    }
    return shared->vertices <= MAX_VERTICES && shared->shape_cells <= DUNGEON_MAX_CELLS &&
           shared->shape_length <= DUNGEON_MAX_WALL_LENGTH;
}

static Shape shape_along(TiledMap *map, const GArray *vertices, double snap, bool is_closed)
{
    const Level *level = map->reading->level;
    if (vertices->len == 0) {
        return (Shape){0};
    }
    Shape shape = {.vertices = tidied(vertices, snap, is_closed), .is_filled = is_closed};
    shape.cells = bounds_clip(extent_cells(extent_of(box_around(shape.vertices))), level->width,
                              level->height);
    if (vertices->len > MAX_VERTICES || !fits_limits(map, &shape)) {
        tally_add(&map->reading->tally,
                  "left out: the shapes of objects past the limits on shapes");
        g_array_unref(shape.vertices);
        return (Shape){0};
    }
    return shape;
}

// XML has an empty element where JSON has a true member.
static bool has_mark(const json_t *object, const char *name)
{
    const json_t *mark = json_object_get(object, name);
    return mark && !json_is_false(mark);
}

static Vec2d corner_radius(const json_t *object, Box box)
{
    Vec2d half = {(box.high.x - box.low.x) / 2, (box.high.y - box.low.y) / 2};
    double radius = has_mark(object, "capsule") ? fmin(half.x, half.y) : 0;
    return has_mark(object, "ellipse") ? half : (Vec2d){radius, radius};
}

const json_t *tiled_object_points(const json_t *object)
{
    const json_t *polygon = json_object_get(object, "polygon");
    return polygon ? polygon : json_object_get(object, "polyline");
}

Shape tiled_place_object(TiledMap *map, const Layer *layer, const json_t *object, Entity *entity)
{
    double degrees = member_number(object, "rotation");
    Placement place = {
        {layer->shift_x + member_number(object, "x"), layer->shift_y + member_number(object, "y")},
        {cos(degrees * G_PI / 180), sin(degrees * G_PI / 180)},
        {fmax(member_number(map->root, "tilewidth"), 1),
         fmax(member_number(map->root, "tileheight"), 1)},
        map->origin};
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vec2d));
    if (tiled_object_points(object)) {
        add_points(vertices, &place, tiled_object_points(object));
        return shape_along(map, vertices, HAND_SNAP, json_object_get(object, "polygon"));
    }
    Box own = own_box(map, object, place.cell_size);
    Vec2d radius = corner_radius(object, own);
    add_rounded_box(vertices, &place, own, radius);
    Box box = box_around(vertices);
    entity_cover(entity, extent_of(box));
    bool is_square_on = radius.x == 0 && fabs(remainder(degrees, 90)) < 1;
    bool is_small = fmax(box.high.x - box.low.x, box.high.y - box.low.y) < SMALLEST_CURVE;
    Shape shape =
        is_square_on || is_small ? (Shape){0} : shape_along(map, vertices, CURVE_SNAP, true);
    const Level *level = map->reading->level;
    return shape.vertices ? shape
                          : (Shape){bounds_clip(entity->cells, level->width, level->height),
                                    .is_filled = true};
}
