#include "formats/uvtt/gaps.h"

#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"
#include "formats/drawn/walls.h"

enum {
    MAX_GAP = 12 * OUTLINE_UNITS,
    TOUCHING = 40,
    MAX_LOOSE_ENDS = 2000, // since every pair is tried
};

typedef struct LooseEnd {
    Point at;
    Point before; // the other end of its segment
    bool is_paired;
} LooseEnd;

typedef struct Pair {
    int length_squared;
    guint ends[2];
} Pair;

static int count_stretches_near(const Level *level, Point point)
{
    int near = 0;
    for (int i = 0; i < 9; i++) {
        Point cell = {outline_cell(point).x + i % 3 - 1, outline_cell(point).y + i / 3 - 1};
        int count = 0;
        const Stretch *stretch = level_stretches_at(level, cell, &count);
        for (; count > 0; count--, stretch++) {
            LineSegment line = {outline_point(stretch->cell, stretch->from),
                                outline_point(stretch->cell, stretch->to)};
            near += line_distance_squared(line, point) <= (gint64)TOUCHING * TOUCHING;
        }
    }
    return near;
}

static void add_if_loose(GArray *ends, const Level *level, Point at, Point before)
{
    if (ends->len < MAX_LOOSE_ENDS && count_stretches_near(level, at) == 1) {
        LooseEnd end = {at, before, false};
        g_array_append_val(ends, end);
    }
}

static GArray *find_loose_ends(const Level *level)
{
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(LooseEnd));
    for (guint i = 0; i < level->outlines->len; i++) {
        const GArray *outline = g_ptr_array_index(level->outlines, i);
        const Point *points = (const Point *)outline->data;
        add_if_loose(ends, level, points[0], points[1]);
        add_if_loose(ends, level, points[outline->len - 1], points[outline->len - 2]);
    }
    for (int i = 0; i < (int)level->portals->len; i++) {
        const Portal *portal = level_portal(level, i);
        add_if_loose(ends, level, portal->from, portal->to);
        add_if_loose(ends, level, portal->to, portal->from);
    }
    return ends;
}

static int compare_pairs(const void *a, const void *b)
{
    return ((const Pair *)a)->length_squared - ((const Pair *)b)->length_squared;
}

// The shortest first.
static GArray *list_pairs(const LooseEnd *ends, guint count)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (guint a = 0; a < count; a++) {
        for (guint b = a + 1; b < count; b++) {
            gint64 squared = point_distance_squared(ends[a].at, ends[b].at);
            if (squared <= (gint64)MAX_GAP * MAX_GAP && !point_equal(ends[a].before, ends[b].at)) {
                Pair pair = {(int)squared, {a, b}};
                g_array_append_val(pairs, pair);
            }
        }
    }
    g_array_sort(pairs, compare_pairs);
    return pairs;
}

static bool step_crosses(const Level *level, Point cell, Direction way, LineSegment gap)
{
    LineSegment leg = {.to = fitting_stand(level, cell)};
    bool crosses = false;
    for (int n = 0, goes_on = true; goes_on; n++) {
        leg = (LineSegment){leg.to, fitting_stand(level, point_step(cell, way))};
        goes_on = fitting_corner(level, cell, way, n, &leg.to);
        crosses |= line_crosses(leg, gap);
    }
    return crosses;
}

static void mark_steps(uint8_t *gaps, const Level *level, LineSegment gap)
{
    Point a = outline_cell(gap.from);
    Point b = outline_cell(gap.to);
    for (Point cell = {0, MIN(a.y, b.y) - 1}; cell.y <= MAX(a.y, b.y); cell.y++) {
        for (cell.x = MIN(a.x, b.x) - 1; cell.x <= MAX(a.x, b.x); cell.x++) {
            for (Direction way = EAST; way <= SOUTH; way++) {
                Point next = point_step(cell, way);
                if (level_contains(level, cell) && level_contains(level, next) &&
                    step_crosses(level, cell, way, gap)) {
                    gaps[level_index(level, cell)] |= 1U << way;
                    gaps[level_index(level, next)] |= 1U << direction_opposite(way);
                }
            }
        }
    }
}

uint8_t *gaps_find(const Level *level)
{
    uint8_t *gaps = g_malloc0(level_cell_count(level));
    g_autoptr(GArray) loose = find_loose_ends(level);
    LooseEnd *ends = (LooseEnd *)loose->data;
    g_autoptr(GArray) pairs = list_pairs(ends, loose->len);
    for (guint i = 0; i < pairs->len; i++) {
        LooseEnd *a = &ends[g_array_index(pairs, Pair, i).ends[0]];
        LooseEnd *b = &ends[g_array_index(pairs, Pair, i).ends[1]];
        if (!a->is_paired && !b->is_paired) {
            a->is_paired = b->is_paired = true;
            mark_steps(gaps, level, (LineSegment){a->at, b->at});
        }
    }
    return gaps;
}
