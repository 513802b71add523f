#include "formats/tiled/shape.h"

#include <math.h>

#include "formats/common/bounds.h"

static const double STANDING_ROOM = 0.1; // between a wall and the middle of a floor cell
static const double THIN = 0.9; // in cells; steps could slip between the cells of a thinner wall
static const double HAIR = 2.0 / OUTLINE_UNITS; // more than an outline's rounding

typedef struct Segment {
    Vec2d from;
    Vec2d to;
} Segment;

static Segment segment_before(const Shape *shape, guint index)
{
    return (Segment){shape_vertex(shape, index - 1), shape_vertex(shape, index)};
}

static Vec2d along(Segment segment, double part)
{
    return vec2d_lerp(segment.from, segment.to, part);
}

static double length_of(Segment segment)
{
    return vec2d_distance(segment.from, segment.to);
}

// False if nothing is left.
static bool clip(Segment *segment, Vec2d low, Vec2d high)
{
    double first = 0;
    double last = 1;
    bool is_left = vec2d_clip(segment->from, segment->to, low, high, &first, &last);
    *segment = (Segment){along(*segment, first), along(*segment, last)};
    return is_left && length_of(*segment) > 0;
}

// Visits each cell that the segment meets within `reach` of its middle, on both axes.
static void visit_near(Segment segment, double reach, const Level *level, CellVisitor *visit,
                       void *context)
{
    int top = bounds_clamp(ceil(fmin(segment.from.y, segment.to.y) - reach - 0.5));
    int bottom = bounds_clamp(floor(fmax(segment.from.y, segment.to.y) + reach - 0.5));
    for (int y = MAX(top, 0); y <= MIN(bottom, level->height - 1); y++) {
        Segment part = segment;
        if (!clip(&part, (Vec2d){-1, y + 0.5 - reach},
                  (Vec2d){level->width + 1, y + 0.5 + reach})) {
            continue;
        }
        int left = (int)ceil(fmin(part.from.x, part.to.x) - reach - 0.5);
        int right = (int)floor(fmax(part.from.x, part.to.x) + reach - 0.5);
        for (int x = MAX(left, 0); x <= MIN(right, level->width - 1); x++) {
            visit((Point){x, y}, context);
        }
    }
}

// Where a segment crosses a row. An end on the row counts only if the segment goes down from it.
static bool find_crossing(Segment segment, double y, double *x)
{
    if ((segment.from.y <= y) == (segment.to.y <= y)) {
        return false;
    }
    *x = along(segment, (y - segment.from.y) / (segment.to.y - segment.from.y)).x;
    return true;
}

bool shape_contains(const Shape *shape, Vec2d point)
{
    bool is_inside = false;
    for (guint i = 1; i < shape->vertices->len; i++) {
        double x = 0;
        is_inside ^= find_crossing(segment_before(shape, i), point.y, &x) && x <= point.x;
    }
    return is_inside;
}

// Marks the first cell after each crossing of a row, so that one pass along the row can fill it.
static void mark_crossings(Segment segment, Area area, bool *flips)
{
    int top = bounds_clamp(floor(fmin(segment.from.y, segment.to.y))) - area.at.y;
    int bottom = bounds_clamp(floor(fmax(segment.from.y, segment.to.y))) - area.at.y;
    for (int row = MAX(top, 0); row <= MIN(bottom, area.height - 1); row++) {
        double x = 0;
        if (find_crossing(segment, area.at.y + row + 0.5, &x)) {
            int column = MAX(bounds_clamp(ceil(x - 0.5)) - area.at.x, 0);
            if (column < area.width) {
                flips[(size_t)row * (size_t)area.width + (size_t)column] ^= true;
            }
        }
    }
}

void shape_visit_cells(const Shape *shape, const Level *level, CellVisitor *visit, void *context)
{
    Area area = shape->cells;
    bool has_outline = shape_needs_outline(shape);
    g_autofree bool *flips = g_new0(bool, (size_t)area.width *(size_t)area.height + 1);
    for (guint i = 1; shape->vertices && i < shape->vertices->len; i++) {
        mark_crossings(segment_before(shape, i), area, flips);
        if (has_outline) {
            visit_near(segment_before(shape, i), STANDING_ROOM, level, visit, context);
        }
    }
    const bool *flip = flips;
    for (int y = 0; shape->is_filled && y < area.height; y++) {
        bool is_inside = !shape->vertices;
        for (int x = 0; x < area.width; x++) {
            is_inside ^= *flip++;
            if (is_inside) {
                visit((Point){area.at.x + x, area.at.y + y}, context);
            }
        }
    }
}

// Rock is drawn as whole cells, which would stick out through the outline of a thick shape.
bool shape_needs_outline(const Shape *shape)
{
    double area = 0;
    double perimeter = 0;
    for (guint i = 1; shape->vertices && i < shape->vertices->len; i++) {
        Segment side = segment_before(shape, i);
        area += (side.from.x + side.to.x) / 2 * (side.to.y - side.from.y);
        perimeter += length_of(side);
    }
    double length = fmax(perimeter / 2 - 1, 1); // if it were a strip one cell wide
    return shape->vertices && (!shape->is_filled || fabs(area) < THIN * length);
}

typedef struct Crowd {
    const Level *level;
    GHashTable *counts; // a cell's index to the most stretches that it could have
    int change;
    bool is_full;
    Segment side; // being counted
} Crowd;

static bool is_at(Vec2d vertex, Point corner)
{
    return vertex.x == corner.x && vertex.y == corner.y;
}

// Where a slanted side grazes a corner of a cell, rounding can cut one more stretch from it.
static int most_stretches(Segment side, Point at)
{
    Vec2d way = {side.to.x - side.from.x, side.to.y - side.from.y};
    int count = 1;
    for (int i = 0; i < 4 && way.x != 0 && way.y != 0; i++) {
        Point corner = {at.x + i % 2, at.y + i / 2};
        double cross = (corner.x - side.from.x) * way.y - (corner.y - side.from.y) * way.x;
        count += fabs(cross) < HAIR * length_of(side) && !is_at(side.from, corner) &&
                 !is_at(side.to, corner);
    }
    return count;
}

static void count_stretch(Point at, void *context)
{
    Crowd *crowd = context;
    void *key = GSIZE_TO_POINTER(level_index(crowd->level, at));
    int count = GPOINTER_TO_INT(g_hash_table_lookup(crowd->counts, key)) +
                crowd->change * most_stretches(crowd->side, at);
    g_hash_table_insert(crowd->counts, key, GINT_TO_POINTER(count));
    crowd->is_full |= count > CELL_MAX_STRETCHES;
}

static void count_stretches(const Shape *shape, Crowd *crowd)
{
    for (guint i = 1; i < shape->vertices->len; i++) {
        // Trimmed, so that one which ends on a grid line is not counted beyond it.
        Segment side = segment_before(shape, i);
        crowd->side = side;
        double trim = fmin(3 * HAIR / fmax(length_of(side), HAIR), 0.25);
        visit_near((Segment){along(side, trim), along(side, 1 - trim)}, 0.5 + HAIR, crowd->level,
                   count_stretch, crowd);
    }
}

static Point in_units(Vec2d vertex)
{
    return (Point){(int)lround(vertex.x * OUTLINE_UNITS), (int)lround(vertex.y * OUTLINE_UNITS)};
}

static void end_run(Reading *reading, GArray **run)
{
    if (*run) { // the limits on shapes are within those on outlines
        dungeon_add_outline(reading->dungeon, reading->level, *run, NULL);
        g_clear_pointer(run, g_array_unref);
    }
}

bool shape_add_outline(const Shape *shape, Reading *reading, GHashTable *crowding)
{
    const Level *level = reading->level;
    Crowd crowd = {level, crowding, .change = 1};
    count_stretches(shape, &crowd);
    if (crowd.is_full) {
        crowd.change = -1;
        count_stretches(shape, &crowd);
        return false;
    }
    GArray *run = NULL;
    for (guint i = 1; i < shape->vertices->len; i++) {
        Segment side = segment_before(shape, i);
        if (!clip(&side, (Vec2d){0, 0}, (Vec2d){level->width, level->height})) {
            continue;
        }
        Point from = in_units(side.from);
        Point to = in_units(side.to);
        if (point_equal(from, to)) {
            continue;
        }
        if (!run || !point_equal(from, g_array_index(run, Point, run->len - 1))) {
            end_run(reading, &run);
            run = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Point)), from);
        }
        g_array_append_val(run, to);
    }
    end_run(reading, &run);
    return true;
}
