#include "dungeon/finish/stretches.h"

#include "dungeon/first_seen.h"
#include "dungeon/fit/fit.h"
#include <stdlib.h>

enum { HALF = OUTLINE_UNITS / 2 };

typedef struct Cutter {
    Level *level;
    GArray *pieces;
    guint outline; // the one being cut; portals are numbered after the walls
    int portal;    // as in a Stretch
    int lost_doors;
    Point first_lost_door;
} Cutter;

static gint64 divide_down(gint64 value, gint64 divisor)
{
    gint64 quotient = value / divisor;
    return quotient - (value % divisor != 0 && (value < 0) != (divisor < 0));
}

// A cell that is drawn from the start is the best owner, and rock the worst.
static int owner_rank(const Level *level, Point at)
{
    Cell cell = level_cell(level, at);
    if (first_seen_is_rock(cell)) {
        return level_contains(level, level_wrap(level, at)) + (cell.floor != FLOOR_ROCK);
    }
    return 3;
}

static void add_piece(Cutter *cutter, Point from, Point to, bool starts, bool ends)
{
    Point cell = {MIN(from.x, to.x) / OUTLINE_UNITS, MIN(from.y, to.y) / OUTLINE_UNITS};
    Point other = {cell.x - (from.x == to.x && from.x % OUTLINE_UNITS == 0),
                   cell.y - (from.y == to.y && from.y % OUTLINE_UNITS == 0)};
    if (owner_rank(cutter->level, other) > owner_rank(cutter->level, cell)) {
        cell = other;
    }
    Point origin = {cell.x * OUTLINE_UNITS, cell.y * OUTLINE_UNITS};
    CutStretch piece = {{level_wrap(cutter->level, cell),
                         {from.x - origin.x, from.y - origin.y},
                         {to.x - origin.x, to.y - origin.y},
                         starts,
                         ends,
                         cutter->portal},
                        cutter->outline};
    g_array_append_val(cutter->pieces, piece);
}

// The distance to the first grid line after `from`, going the way of `change`.
static gint64 first_line(int from, int change)
{
    int past = from % OUTLINE_UNITS;
    return change < 0 && past ? past : OUTLINE_UNITS - past;
}

static int part_way(int from, int change, gint64 done, gint64 whole)
{
    return from + (int)divide_down(2 * done * change + whole, 2 * whole);
}

static void cut_segment(Cutter *cutter, Point a, Point b)
{
    Point change = point_sub(b, a);
    gint64 width = abs(change.x);
    gint64 height = abs(change.y);
    gint64 next_x = first_line(a.x, change.x);
    gint64 next_y = first_line(a.y, change.y);
    for (Point from = a, to; !point_equal(from, b); from = to) {
        if (next_x < width && (next_y >= height || next_x * height <= next_y * width)) {
            to = (Point){part_way(a.x, change.x, next_x, width),
                         part_way(a.y, change.y, next_x, width)};
            next_x += OUTLINE_UNITS;
        } else if (next_y < height) {
            to = (Point){part_way(a.x, change.x, next_y, height),
                         part_way(a.y, change.y, next_y, height)};
            next_y += OUTLINE_UNITS;
        } else {
            to = b;
        }
        if (!point_equal(from, to)) {
            add_piece(cutter, from, to, point_equal(from, a), point_equal(to, b));
        }
    }
}

void stretches_cut(const Level *level, Point from, Point to, GArray *pieces)
{
    cut_segment(&(Cutter){.level = (Level *)level, .pieces = pieces}, from, to);
}

// What looked like masonry still does. Returns whether the side held a door, arch or illusion.
static bool block_side(Level *level, Point at, Direction side)
{
    SideKind kind = cell_side(level_cell(level, at), side);
    // A door that faces rock goes too, or losing one would tell that a secret door is behind it.
    bool faces_rock = level_cell(level, point_step(at, side)).floor == FLOOR_ROCK;
    if (level_cell(level, at).floor == FLOOR_ROCK || (faces_rock && !SIDE_TRAITS[kind].door)) {
        return false;
    }
    bool is_masonry = faces_rock || side_as_first_seen(kind) == SIDE_WALL;
    cell_set_side(level_edit(level, at), side, is_masonry ? SIDE_WALL : SIDE_OUTLINE);
    return kind != SIDE_OPEN && !SIDE_TRAITS[kind].solid;
}

static void block_edge(Cutter *cutter, Point at, Direction side)
{
    Level *level = cutter->level;
    at = level_wrap(level, at);
    bool near_lost = block_side(level, at, side);
    bool far_lost = block_side(level, level_neighbour(level, at, side), direction_opposite(side));
    if ((near_lost || far_lost) && cutter->lost_doors++ == 0) {
        cutter->first_lost_door = near_lost ? at : level_neighbour(level, at, side);
    }
}

static Point transposed(Point point)
{
    return (Point){point.y, point.x};
}

// Blocks the steps toward `side`, east or south, that a segment crosses. Every middle counts as
// lying a tiny way east of where it is, and a far tinier way south, so none is ever on a wall.
static void block_steps(Cutter *cutter, Point a, Point b, Direction side)
{
    // From here on, steps run along x.
    a = side == EAST ? a : transposed(a);
    b = side == EAST ? b : transposed(b);
    Point low = a.y < b.y ? a : b;
    Point high = a.y < b.y ? b : a;
    gint64 run = high.x - low.x;
    gint64 rise = high.y - low.y;
    bool passes_after_middle = side == SOUTH && run > 0;
    for (int row = (low.y + HALF - 1) / OUTLINE_UNITS; row * OUTLINE_UNITS + HALF < high.y; row++) {
        // From the first middle of the row to the crossing, times `rise`.
        gint64 crossing = (low.x - HALF) * rise + (row * OUTLINE_UNITS + HALF - low.y) * run;
        Point at = {(int)divide_down(crossing - !passes_after_middle, rise * OUTLINE_UNITS), row};
        block_edge(cutter, side == EAST ? at : transposed(at), side);
    }
}

static int compare_pieces(const void *a, const void *b)
{
    return point_compare(((const CutStretch *)a)->stretch.cell,
                         ((const CutStretch *)b)->stretch.cell);
}

bool stretches_build(Dungeon *dungeon, int level_index, guint *culprit, GError **error)
{
    Level *level = g_ptr_array_index(dungeon->levels, level_index);
    if ((level->outlines->len == 0 && !level->is_fitted) || level->stretches->len > 0 ||
        level->fitting) {
        return true;
    }
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(CutStretch));
    Cutter cutter = {.level = level, .pieces = pieces};
    for (; cutter.outline < level->outlines->len; cutter.outline++) {
        const GArray *outline = g_ptr_array_index(level->outlines, cutter.outline);
        const Point *points = (const Point *)outline->data;
        for (guint i = 1; i < outline->len; i++) {
            cut_segment(&cutter, points[i - 1], points[i]);
            if (!level->is_fitted) {
                block_steps(&cutter, points[i - 1], points[i], EAST);
                block_steps(&cutter, points[i - 1], points[i], SOUTH);
            }
        }
    }
    for (; cutter.portal < (int)level->portals->len; cutter.outline++) {
        Portal portal = g_array_index(level->portals, Portal, cutter.portal++);
        cut_segment(&cutter, portal.from, portal.to);
    }
    g_array_sort(pieces, compare_pieces); // stable
    for (guint i = 0; i < pieces->len; i++) {
        const CutStretch *piece = &g_array_index(pieces, CutStretch, i);
        if (i >= CELL_MAX_STRETCHES && compare_pieces(piece - CELL_MAX_STRETCHES, piece) == 0) {
            *culprit = piece->outline;
            return error_set(error, ERROR_INPUT,
                             "cell %d,%d is past the limit of %d stretches of wall in one cell",
                             piece->stretch.cell.x, piece->stretch.cell.y, CELL_MAX_STRETCHES);
        }
        g_array_append_val(level->stretches, piece->stretch);
    }
    if (cutter.lost_doors > 0) {
        dungeon_warn(dungeon,
                     "level %d: left out: doors and arches that a wall: line runs across (%d, the "
                     "first beside %d,%d); leave a gap in the wall",
                     level_index + 1, cutter.lost_doors, cutter.first_lost_door.x,
                     cutter.first_lost_door.y);
    }
    *culprit = cutter.outline;
    return !level->is_fitted || fit_level(dungeon, level_index, error);
}
