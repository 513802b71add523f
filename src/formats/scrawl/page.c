#include "formats/scrawl/page.h"

#include "formats/common/bounds.h"

enum {
    NAME_CHARACTERS = 30,                // in a warning
    NUDGE = 4,                           // the editor leaves points up to 0.1 pixels off the grid
    MIN_DOOR_LENGTH = OUTLINE_UNITS / 4, // a stray click leaves one of no length
};

Page page_new(Reading *reading, gint64 *points_left, const char *name)
{
    return (Page){.reading = reading,
                  .points_left = points_left,
                  .name = name,
                  .edges = g_array_new(FALSE, FALSE, sizeof(PageEdge)),
                  .doors = g_array_new(FALSE, FALSE, sizeof(PageDoor)),
                  .flights = g_array_new(FALSE, FALSE, sizeof(PageFlight)),
                  .things = g_array_new(FALSE, FALSE, sizeof(PageThing))};
}

void page_clear(Page *page)
{
    g_array_unref(page->edges);
    g_array_unref(page->doors);
    g_array_unref(page->flights);
    g_array_unref(page->things);
}

const char PAGE_HIDDEN[] = "left out: hidden layers and objects";

void page_warn(const Page *page, const char *kind, const char *name)
{
    char start[4 * NAME_CHARACTERS + 1];
    g_autofree char *quoted =
        g_strdup_printf("\"%s\"", g_utf8_strncpy(start, name, NAME_CHARACTERS));
    if (*name) {
        tally_add_named(&page->reading->tally, kind, g_strdelimit(quoted, "\r\n", ' '));
    } else {
        tally_add(&page->reading->tally, kind);
    }
}

Transform transform_of_grid(double cell_pixels)
{
    double scale = OUTLINE_UNITS / (cell_pixels >= 1 ? cell_pixels : PAGE_DEFAULT_CELL_PIXELS);
    return (Transform){.xx = scale, .yy = scale};
}

Transform transform_combine(Transform outer, const json_t *matrix)
{
    double m[6];
    for (size_t i = 0; i < G_N_ELEMENTS(m); i++) {
        if (!json_is_number(json_array_get(matrix, i))) {
            return outer;
        }
        m[i] = json_number_value(json_array_get(matrix, i));
    }
    return (Transform){outer.xx * m[0] + outer.xy * m[1],
                       outer.yx * m[0] + outer.yy * m[1],
                       outer.xx * m[2] + outer.xy * m[3],
                       outer.yx * m[2] + outer.yy * m[3],
                       outer.xx * m[4] + outer.xy * m[5] + outer.x0,
                       outer.yx * m[4] + outer.yy * m[5] + outer.y0};
}

static int snap(double value, int slack)
{
    double nearest = round(value / PAGE_HALF_CELL) * PAGE_HALF_CELL;
    return isnan(value) ? 0 : bounds_clamp(fabs(value - nearest) <= slack ? nearest : round(value));
}

Point transform_point(Transform transform, double x, double y)
{
    return (Point){snap(transform.xx * x + transform.xy * y + transform.x0, NUDGE),
                   snap(transform.yx * x + transform.yy * y + transform.y0, NUDGE)};
}

// Appends a LineSegment for each side of a ring, or each leg of a polyline.
static void read_lines(Page *page, Transform transform, const json_t *points, bool is_ring,
                       GArray *lines)
{
    LineSegment line = {{0, 0}, {0, 0}};
    bool has_begun = false;
    Point first = {0, 0};
    for (size_t i = 0; i < json_array_size(points) && --*page->points_left >= 0; i++) {
        double x = 0;
        double y = 0;
        if (json_unpack(json_array_get(points, i), "[FF]", &x, &y) != 0) {
            tally_add(&page->reading->tally, "left out: points that are not two numbers");
            continue;
        }
        line = (LineSegment){line.to, transform_point(transform, x, y)};
        first = has_begun ? first : line.to;
        g_array_append_vals(lines, &line, has_begun && !point_equal(line.from, line.to));
        has_begun = true;
    }
    line = (LineSegment){line.to, first};
    g_array_append_vals(lines, &line, is_ring && !point_equal(line.from, line.to));
}

static void read_all_lines(Page *page, Transform transform, const json_t *lists, bool are_rings,
                           GArray *lines)
{
    for (size_t i = 0; i < json_array_size(lists) && --*page->points_left >= 0; i++) {
        read_lines(page, transform, json_array_get(lists, i), are_rings, lines);
    }
}

// Erasing leaves polygons that have no area, and which must not widen the level.
static bool has_area(const GArray *lines)
{
    const LineSegment *line = (const LineSegment *)lines->data;
    for (guint i = 1; i < lines->len; i++) {
        if (line_side(line[0], line[i].to) != 0) {
            return true;
        }
    }
    return false;
}

// Empties `lines`.
static void add_edges(Page *page, GArray *lines, EdgeKind kind)
{
    for (guint i = 0; i < lines->len; i++) {
        PageEdge edge = {g_array_index(lines, LineSegment, i), kind, page->polygon_count,
                         page->layer_count};
        g_array_append_val(page->edges, edge);
    }
    g_array_set_size(lines, 0);
}

void page_add_layer(Page *page, Transform transform, const json_t *polygons,
                    const json_t *polylines)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(LineSegment));
    for (size_t i = 0; i < json_array_size(polygons); i++, page->polygon_count++) {
        --*page->points_left;
        read_all_lines(page, transform, json_array_get(polygons, i), true, lines);
        g_array_set_size(lines, has_area(lines) ? lines->len : 0);
        add_edges(page, lines, EDGE_OF_FLOOR);
    }
    read_all_lines(page, transform, polylines, false, lines);
    add_edges(page, lines, EDGE_OF_WALL);
    page->layer_count++;
}

void page_add_door(Page *page, PageDoor door)
{
    LineSegment *line = &door.line;
    if (MIN(ABS(line->to.x - line->from.x), ABS(line->to.y - line->from.y)) <= PAGE_DOOR_SLACK) {
        *line = (LineSegment){
            {snap(line->from.x, PAGE_DOOR_SLACK), snap(line->from.y, PAGE_DOOR_SLACK)},
            {snap(line->to.x, PAGE_DOOR_SLACK), snap(line->to.y, PAGE_DOOR_SLACK)}};
    }
    g_array_append_vals(page->doors, &door, line_length(*line) >= MIN_DOOR_LENGTH);
}

// A door is drawn as a thin box, with or without a stub of wall at each end. It runs through the
// middle of all that, along the box's longest side.
void page_add_drawn_door(Page *page, Transform transform, const json_t *polygons,
                         const json_t *polylines, SideKind kind)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(LineSegment));
    read_all_lines(page, transform, json_array_get(polygons, 0), true, lines);
    read_all_lines(page, transform, polylines, false, lines);
    if (lines->len == 0) {
        return;
    }
    const LineSegment *line = (const LineSegment *)lines->data;
    LineSegment axis = line[0];
    for (guint i = 1; i < lines->len; i++) {
        axis = line_length(line[i]) > line_length(axis) ? line[i] : axis;
    }
    double dx = (axis.to.x - axis.from.x) / line_length(axis);
    double dy = (axis.to.y - axis.from.y) / line_length(axis);
    double along[2] = {INFINITY, -INFINITY};
    double across[2] = {INFINITY, -INFINITY};
    for (guint i = 0; i < 2 * lines->len; i++) {
        Point point = i % 2 ? line[i / 2].to : line[i / 2].from;
        along[0] = fmin(along[0], point.x * dx + point.y * dy);
        along[1] = fmax(along[1], point.x * dx + point.y * dy);
        across[0] = fmin(across[0], point.y * dx - point.x * dy);
        across[1] = fmax(across[1], point.y * dx - point.x * dy);
    }
    Transform back = {dx, dy, -dy, dx, 0, 0};
    double middle = (across[0] + across[1]) / 2;
    page_add_door(page, (PageDoor){.line = {transform_point(back, along[0], middle),
                                            transform_point(back, along[1], middle)},
                                   .kind = kind});
}

// Stairs that taper go down toward their narrow end. Others go down the way that they were drawn.
void page_add_drawn_flight(Page *page, Transform transform, const json_t *treads)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(LineSegment));
    read_all_lines(page, transform, treads, false, lines);
    if (lines->len >= 2) {
        LineSegment first = g_array_index(lines, LineSegment, 0);
        LineSegment last = g_array_index(lines, LineSegment, lines->len - 1);
        PageFlight flight = line_length(last) > line_length(first) + 2 * NUDGE
                                ? (PageFlight){last, first}
                                : (PageFlight){first, last};
        g_array_append_val(page->flights, flight);
    }
}

static void move_point(Point *point, Point origin)
{
    point->x -= origin.x * OUTLINE_UNITS;
    point->y -= origin.y * OUTLINE_UNITS;
}

static void move_line(LineSegment *line, Point origin)
{
    move_point(&line->from, origin);
    move_point(&line->to, origin);
}

Point page_crop(Page *page)
{
    Point low = {G_MAXINT, G_MAXINT};
    Point high = {G_MININT, G_MININT};
    for (guint i = 0; i < page->edges->len; i++) {
        const PageEdge *edge = &g_array_index(page->edges, PageEdge, i);
        if (edge->kind == EDGE_OF_FLOOR) {
            low = (Point){MIN(low.x, edge->line.to.x), MIN(low.y, edge->line.to.y)};
            high = (Point){MAX(high.x, edge->line.to.x), MAX(high.y, edge->line.to.y)};
        }
    }
    if (low.x > high.x) {
        return (Point){0, 0};
    }
    Point origin = page_cell(low);
    for (guint i = 0; i < page->edges->len; i++) {
        move_line(&g_array_index(page->edges, PageEdge, i).line, origin);
    }
    for (guint i = 0; i < page->doors->len; i++) {
        move_line(&g_array_index(page->doors, PageDoor, i).line, origin);
    }
    for (guint i = 0; i < page->flights->len; i++) {
        move_line(&g_array_index(page->flights, PageFlight, i).top, origin);
        move_line(&g_array_index(page->flights, PageFlight, i).foot, origin);
    }
    for (guint i = 0; i < page->things->len; i++) {
        move_point(&g_array_index(page->things, PageThing, i).at, origin);
    }
    move_point(&high, origin);
    return page_cell((Point){high.x + OUTLINE_UNITS - 1, high.y + OUTLINE_UNITS - 1});
}
