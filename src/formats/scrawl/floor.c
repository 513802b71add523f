// No polygon is ever built. Each edge is cut wherever another meets it, and each piece is judged by
// the polygons that lie just to its left and right.
#include "formats/scrawl/floor.h"

#include "formats/drawn/walls.h"

enum {
    MAX_WORK = 300000000,
    WORK_TO_STORE = 200, // so that the limit on work bounds memory too
    TOUCH = 2,           // lines that come this near each other meet
    PROBE = 3,           // how far to each side of a piece to look for floor
};

typedef struct Cut {
    double along; // from 0 at the edge's start to 1 at its end
    Point at;
} Cut;

static const PageEdge *edge_at(const Floor *floor, guint index)
{
    return &g_array_index(floor->edges, PageEdge, index);
}

static int row_of(const Floor *floor, double y)
{
    return (int)CLAMP(y / OUTLINE_UNITS, 0, floor->rows->len - 1);
}

// Returns the indices of the edges in a row, and charges for looking at them.
static const guint *scan_row(Floor *floor, int row, guint *count)
{
    const GArray *indices = g_ptr_array_index(floor->rows, row);
    *count = floor_is_too_intricate(floor) ? 0 : indices->len;
    floor->work += *count;
    return (const guint *)indices->data;
}

static void index_edge(Floor *floor, guint index)
{
    LineSegment line = edge_at(floor, index)->line;
    int last = row_of(floor, MAX(line.from.y, line.to.y) + PAGE_DOOR_SLACK);
    for (int row = row_of(floor, MIN(line.from.y, line.to.y) - PAGE_DOOR_SLACK);
         row <= last && !floor_is_too_intricate(floor); row++) {
        g_array_append_val(g_ptr_array_index(floor->rows, row), index);
        floor->work += WORK_TO_STORE;
    }
}

Floor floor_new(GArray *edges, int height, gint64 work)
{
    Floor floor = {edges,
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                   {g_array_new(FALSE, FALSE, sizeof(PageEdge *)),
                    g_array_new(FALSE, FALSE, sizeof(PageEdge *))},
                   work};
    for (int row = 0; row < height; row++) {
        g_ptr_array_add(floor.rows, g_array_new(FALSE, FALSE, sizeof(guint)));
    }
    for (guint i = 0; i < edges->len; i++) {
        index_edge(&floor, i);
    }
    return floor;
}

void floor_clear(Floor *floor)
{
    g_ptr_array_unref(floor->rows);
    g_array_unref(floor->covers[0]);
    g_array_unref(floor->covers[1]);
}

bool floor_is_too_intricate(const Floor *floor)
{
    return floor->work > MAX_WORK;
}

void floor_add_doorway(Floor *floor, LineSegment line)
{
    PageEdge edge = {.line = line, .kind = EDGE_OF_DOOR};
    g_array_append_val(floor->edges, edge);
    index_edge(floor, floor->edges->len - 1);
}

static const PageEdge *cover_at(const GArray *covers, guint index)
{
    return g_array_index(covers, const PageEdge *, index);
}

// Lists the polygons that have an odd number of edges west of a point, in order.
static bool find_covers(Floor *floor, double x, double y, GArray *covers)
{
    g_array_set_size(covers, 0);
    guint count = 0;
    const guint *indices = scan_row(floor, row_of(floor, y), &count);
    for (guint i = 0; i < count; i++) {
        const PageEdge *edge = edge_at(floor, indices[i]);
        Point a = edge->line.from;
        Point b = edge->line.to;
        if (edge->kind != EDGE_OF_FLOOR || (a.y > y) == (b.y > y) ||
            a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y) > x) {
            continue;
        }
        if (covers->len > 0 && cover_at(covers, covers->len - 1)->polygon == edge->polygon) {
            g_array_remove_index_fast(covers, covers->len - 1);
        } else {
            g_array_append_val(covers, edge);
        }
        floor->work += 4;
    }
    return covers->len > 0;
}

bool floor_contains(Floor *floor, Point point)
{
    return find_covers(floor, point.x, point.y, floor->covers[0]);
}

// Fills both of `covers`, and returns how many are not empty.
static int probe_sides(Floor *floor, LineSegment line, double distance)
{
    double x = (line.from.x + line.to.x) / 2.0;
    double y = (line.from.y + line.to.y) / 2.0;
    double dx = (line.to.y - line.from.y) * distance / line_length(line);
    double dy = (line.from.x - line.to.x) * distance / line_length(line);
    return find_covers(floor, x + dx, y + dy, floor->covers[0]) +
           find_covers(floor, x - dx, y - dy, floor->covers[1]);
}

int floor_count_sides(Floor *floor, LineSegment line)
{
    return probe_sides(floor, line, 2 * PAGE_DOOR_SLACK);
}

static bool comes_within(LineSegment line, Point point, int distance)
{
    return point.x >= MIN(line.from.x, line.to.x) - distance &&
           point.x <= MAX(line.from.x, line.to.x) + distance &&
           drawn_wall_distance((DrawnWall){line.from, line.to, 0}, point) <= distance;
}

bool floor_has_edge_near(Floor *floor, Point point)
{
    guint count = 0;
    const guint *indices = scan_row(floor, row_of(floor, point.y), &count);
    for (guint i = 0; i < count; i++) {
        if (comes_within(edge_at(floor, indices[i])->line, point, PAGE_DOOR_SLACK)) {
            return true;
        }
    }
    return false;
}

// Where a point falls on a line, as a Cut's `along`.
static double project(LineSegment line, Point point)
{
    return ((double)(line.to.x - line.from.x) * (point.x - line.from.x) +
            (double)(line.to.y - line.from.y) * (point.y - line.from.y)) /
           (double)point_distance_squared(line.from, line.to);
}

static void add_cut(Floor *floor, GArray *cuts, LineSegment line, Point at)
{
    Cut cut = {project(line, at), at};
    if (cut.along > 0 && cut.along < 1) {
        g_array_append_val(cuts, cut);
        floor->work += WORK_TO_STORE;
    }
}

static void cut_by(Floor *floor, GArray *cuts, const PageEdge *edge, const PageEdge *other)
{
    LineSegment line = edge->line;
    bool is_door = other->kind == EDGE_OF_DOOR;
    bool touches = false;
    for (int i = 0; i < 2; i++) {
        Point end = i ? other->line.to : other->line.from;
        if (comes_within(line, end, is_door ? PAGE_DOOR_SLACK : TOUCH)) {
            bool is_on_it = comes_within(line, end, TOUCH);
            add_cut(floor, cuts, line, is_on_it ? end : line_point_at(line, project(line, end)));
            touches = true;
        }
    }
    // Both edges must get the same point, so both take it from the first of the two.
    LineSegment first = MIN(edge, other)->line;
    LineSegment second = MAX(edge, other)->line;
    if (!touches && !is_door && line_crosses(first, second) &&
        !comes_within(other->line, line.from, TOUCH) &&
        !comes_within(other->line, line.to, TOUCH)) {
        double before = (double)line_side(second, first.from);
        double after = (double)line_side(second, first.to);
        add_cut(floor, cuts, line, line_point_at(first, before / (before - after)));
    }
}

static int compare_cuts(const void *a, const void *b)
{
    double difference = ((const Cut *)a)->along - ((const Cut *)b)->along;
    return (difference > 0) - (difference < 0);
}

// The last cut is the edge's end. Some may be repeated.
static void find_cuts(Floor *floor, const PageEdge *edge, GArray *cuts)
{
    LineSegment line = edge->line;
    Cut end = {1, line.to};
    g_array_set_size(cuts, 0);
    g_array_append_val(cuts, end);
    int west = MIN(line.from.x, line.to.x) - PAGE_DOOR_SLACK;
    int east = MAX(line.from.x, line.to.x) + PAGE_DOOR_SLACK;
    int last = row_of(floor, MAX(line.from.y, line.to.y));
    for (int row = row_of(floor, MIN(line.from.y, line.to.y)); row <= last; row++) {
        guint count = 0;
        const guint *indices = scan_row(floor, row, &count);
        for (guint i = 0; i < count; i++) {
            const PageEdge *other = edge_at(floor, indices[i]);
            if (MAX(other->line.from.x, other->line.to.x) >= west &&
                MIN(other->line.from.x, other->line.to.x) <= east && other != edge) {
                cut_by(floor, cuts, edge, other);
                floor->work += 8;
            }
        }
    }
    g_array_sort(cuts, compare_cuts);
}

static bool is_in_doorway(Floor *floor, LineSegment piece)
{
    guint count = 0;
    const guint *indices = scan_row(floor, row_of(floor, piece.from.y), &count);
    for (guint i = 0; i < count; i++) {
        const PageEdge *door = edge_at(floor, indices[i]);
        if (door->kind != EDGE_OF_DOOR || !comes_within(door->line, piece.from, PAGE_DOOR_SLACK) ||
            !comes_within(door->line, piece.to, PAGE_DOOR_SLACK)) {
            continue;
        }
        double from = project(door->line, piece.from);
        double to = project(door->line, piece.to);
        if (from + to > 0 && from + to < 2 &&
            2 * fabs(to - from) * line_length(door->line) > line_length(piece)) {
            return true;
        }
    }
    return false;
}

// The editor draws a wall between two rooms of a layer by leaving a hairline gap in its floor. Call
// it after probe_sides.
static bool is_hairline(const Floor *floor, const PageEdge *edge)
{
    int polygons[2] = {-1, -1};
    for (int side = 0; side < 2; side++) {
        for (guint i = 0; i < floor->covers[side]->len; i++) {
            const PageEdge *cover = cover_at(floor->covers[side], i);
            if (cover->layer == edge->layer && polygons[side] >= 0) {
                return false; // they overlap
            }
            polygons[side] = cover->layer == edge->layer ? cover->polygon : polygons[side];
        }
    }
    return polygons[0] >= 0 && polygons[1] >= 0;
}

bool floor_find_walls(Floor *floor, GArray *walls, GArray *rims)
{
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    bool has_dropped = false;
    for (guint i = 0; i < floor->edges->len && edge_at(floor, i)->kind != EDGE_OF_DOOR; i++) {
        const PageEdge *edge = edge_at(floor, i);
        LineSegment piece = {.to = edge->line.from};
        find_cuts(floor, edge, cuts);
        for (guint j = 0; j < cuts->len; j++) {
            piece = (LineSegment){piece.to, g_array_index(cuts, Cut, j).at};
            int sides = point_equal(piece.from, piece.to) ? 0 : probe_sides(floor, piece, PROBE);
            bool is_wall = sides == 1 ||
                           (sides == 2 && (edge->kind == EDGE_OF_WALL || is_hairline(floor, edge)));
            DrawnWall wall = {piece.from, piece.to, 0};
            g_array_append_vals(walls, &wall, is_wall && !is_in_doorway(floor, piece));
            g_array_append_vals(rims, &wall, sides == 1);
            has_dropped |= sides == 2 && !is_wall;
        }
    }
    return has_dropped;
}
