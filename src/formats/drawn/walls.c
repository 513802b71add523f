#include "formats/drawn/walls.h"

#include <math.h>

double drawn_wall_distance(DrawnWall wall, Point point)
{
    double run = wall.to.x - wall.from.x;
    double rise = wall.to.y - wall.from.y;
    double x = point.x - wall.from.x;
    double y = point.y - wall.from.y;
    double along = (x * run + y * rise) / fmax(run * run + rise * rise, 1);
    x -= CLAMP(along, 0, 1) * run;
    y -= CLAMP(along, 0, 1) * rise;
    return sqrt(x * x + y * y);
}

// Makes each run from its first end in row order, and drops those of no length.
static void orient(GArray *walls)
{
    guint kept = 0;
    for (guint i = 0; i < walls->len; i++) {
        DrawnWall wall = *drawn_wall(walls, i);
        int order = point_compare(wall.from, wall.to);
        *drawn_wall(walls, kept) = order < 0 ? wall : (DrawnWall){wall.to, wall.from, wall.drift};
        kept += order != 0;
    }
    g_array_set_size(walls, kept);
}

static int compare_by_ends(const void *first, const void *second)
{
    const DrawnWall *a = first;
    const DrawnWall *b = second;
    return point_equal(a->from, b->from) ? point_compare(a->to, b->to)
                                         : point_compare(a->from, b->from);
}

void drawn_walls_drop_repeats(GArray *walls)
{
    orient(walls);
    g_array_sort(walls, compare_by_ends);
    guint kept = 0;
    for (guint i = 0; i < walls->len; i++) {
        if (kept == 0 || compare_by_ends(drawn_wall(walls, kept - 1), drawn_wall(walls, i)) != 0) {
            *drawn_wall(walls, kept++) = *drawn_wall(walls, i);
        }
    }
    g_array_set_size(walls, kept);
}

// By direction, and then from side to side. Walls on one straight line are equal.
static int compare_lines(const DrawnWall *a, const DrawnWall *b)
{
    gint64 run = a->to.x - a->from.x;
    gint64 rise = a->to.y - a->from.y;
    gint64 turn = run * (b->to.y - b->from.y) - rise * (b->to.x - b->from.x);
    gint64 order = turn ? turn : run * (b->from.y - a->from.y) - rise * (b->from.x - a->from.x);
    return (order > 0) - (order < 0);
}

static int compare_along_lines(const void *a, const void *b)
{
    int order = compare_lines(a, b);
    return order ? order : compare_by_ends(a, b);
}

void drawn_walls_merge(GArray *walls)
{
    orient(walls);
    g_array_sort(walls, compare_along_lines);
    guint kept = 0;
    for (guint i = 0; i < walls->len; i++) {
        const DrawnWall *wall = drawn_wall(walls, i);
        DrawnWall *last = kept ? drawn_wall(walls, kept - 1) : NULL;
        if (!last || compare_lines(last, wall) != 0 || point_compare(wall->from, last->to) > 0) {
            *drawn_wall(walls, kept++) = *wall;
        } else if (point_compare(wall->to, last->to) > 0) {
            last->to = wall->to;
        }
    }
    g_array_set_size(walls, kept);
    g_array_sort(walls, compare_by_ends);
}

static int compare_ends(const void *first, const void *second)
{
    Point a = ((const WallEnd *)first)->at;
    Point b = ((const WallEnd *)second)->at;
    int order = point_compare(outline_cell(a), outline_cell(b));
    return order ? order : point_compare(a, b);
}

GArray *wall_ends_new(const GArray *walls, const GArray *portals)
{
    GArray *ends = g_array_sized_new(FALSE, FALSE, sizeof(WallEnd), 2 * walls->len);
    for (guint i = 0; i < walls->len; i++) {
        WallEnd both[] = {{drawn_wall(walls, i)->from, i}, {drawn_wall(walls, i)->to, i}};
        g_array_append_vals(ends, both, 2);
    }
    for (guint i = 0; portals && i < portals->len; i++) {
        Portal portal = g_array_index(portals, Portal, i);
        WallEnd both[] = {{portal.from, WALL_END_OF_PORTAL}, {portal.to, WALL_END_OF_PORTAL}};
        g_array_append_vals(ends, both, 2);
    }
    g_array_sort(ends, compare_ends); // stable, so a portal's end follows the walls'
    return ends;
}

// The index of the first end that does not come before a point. A cell's ends begin at its
// north-west corner.
static guint find_end(const GArray *ends, Point at)
{
    guint low = 0;
    for (guint high = ends->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (compare_ends(wall_end(ends, middle), &(WallEnd){.at = at}) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void wall_ends_near(const GArray *ends, const Stretch *stretch, int margin, guint max_ends,
                    GArray *points)
{
    Point a = outline_point(stretch->cell, stretch->from);
    Point b = outline_point(stretch->cell, stretch->to);
    Point low = outline_cell((Point){MIN(a.x, b.x) - margin, MIN(a.y, b.y) - margin});
    Point high = outline_cell((Point){MAX(a.x, b.x) + margin, MAX(a.y, b.y) + margin});
    for (Point cell = low; cell.y <= high.y; cell.y++) {
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            guint first = find_end(ends, (Point){cell.x * OUTLINE_UNITS, cell.y * OUTLINE_UNITS});
            for (guint i = first; i < MIN(ends->len, first + max_ends) &&
                                  point_equal(outline_cell(wall_end(ends, i)->at), cell);
                 i++) {
                const WallEnd *end = wall_end(ends, i);
                g_array_append_vals(points, &end->at,
                                    i == first || !point_equal(end->at, end[-1].at));
            }
        }
    }
}

typedef struct Chainer {
    const GArray *walls;
    const GArray *ends;
    bool *is_taken; // for each wall
} Chainer;

// Moves a point along a wall that ends there and is in no polyline yet.
static bool take_wall(const Chainer *chainer, Point *at)
{
    const GArray *ends = chainer->ends;
    for (guint i = find_end(ends, *at); i < ends->len && point_equal(wall_end(ends, i)->at, *at);
         i++) {
        guint wall = wall_end(ends, i)->wall;
        if (!chainer->is_taken[wall]) {
            chainer->is_taken[wall] = true;
            *at = drawn_wall_other_end(drawn_wall(chainer->walls, wall), *at);
            return true;
        }
    }
    return false;
}

static void extend(const Chainer *chainer, GArray *points)
{
    for (Point at = g_array_index(points, Point, points->len - 1); take_wall(chainer, &at);) {
        g_array_append_val(points, at);
    }
}

static void reverse(GArray *points)
{
    Point *first = (Point *)points->data;
    for (Point *last = first + points->len - 1; first < last; first++, last--) {
        Point swapped = *first;
        *first = *last;
        *last = swapped;
    }
}

GPtrArray *drawn_walls_chain(const GArray *walls)
{
    g_autoptr(GArray) ends = wall_ends_new(walls, NULL);
    g_autofree bool *is_taken = g_new0(bool, walls->len + 1);
    Chainer chainer = {walls, ends, is_taken};
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < walls->len; i++) {
        if (!is_taken[i]) {
            is_taken[i] = true;
            GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
            g_array_append_val(points, drawn_wall(walls, i)->to);
            g_array_append_val(points, drawn_wall(walls, i)->from);
            extend(&chainer, points);
            reverse(points);
            extend(&chainer, points);
            g_ptr_array_add(lines, points);
        }
    }
    return lines;
}
