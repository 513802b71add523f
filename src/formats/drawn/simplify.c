#include "formats/drawn/simplify.h"

#include <math.h>

#include "dungeon/finish/stretches.h"

enum {
    TOUCHING = 12,        // an end this near to a wall rests on it
    MAX_WELDED_ENDS = 64, // in a cell; one with more is thinned first, to bound the time
    MAX_EVEN_DRIFT = 50,  // for the sake of `max_walls`
};

// Each round drops the corners that it can within its drift. Where that is not enough, because
// separate walls crowd a cell, their ends are moved onto a lattice, so that walls coincide. On the
// last lattice, a cell has room for only its sides and diagonals.
typedef struct Round {
    int drift;
    int pitch; // of the lattice, or 0
} Round;

static const Round ROUNDS[] = {
    {2, 0},      {4, 0},      {8, 0},      {12, 0},     {18, 0},     {25, 0},     {35, 0},
    {50, 0},     {70, 0},     {100, 0},    {140, 0},    {140, 50},   {200, 125},  {300, 250},
    {300, 250},  {500, 500},  {500, 500},  {500, 1000}, {500, 1000}, {500, 1000}, {500, 1000},
    {500, 1000}, {500, 1000}, {500, 1000}, {500, 1000},
};

typedef struct Simplifier {
    const Level *level;
    GArray *walls;
    GArray *portals;
    int *loads;     // for each cell, its stretches
    GArray *pieces; // CutStretch, of the wall that was cut last
    int drift;      // the most so far
} Simplifier;

static const Stretch *piece(const Simplifier *simplifier, guint index)
{
    return &g_array_index(simplifier->pieces, CutStretch, index).stretch;
}

static guint cut(const Simplifier *simplifier, Point from, Point to)
{
    g_array_set_size(simplifier->pieces, 0);
    stretches_cut(simplifier->level, from, to, simplifier->pieces);
    return simplifier->pieces->len;
}

static void add_load(const Simplifier *simplifier, Point from, Point to, int change)
{
    for (guint i = 0, count = cut(simplifier, from, to); i < count; i++) {
        simplifier->loads[level_index(simplifier->level, piece(simplifier, i)->cell)] += change;
    }
}

static bool is_crowded(const Simplifier *simplifier, Point cell)
{
    return level_contains(simplifier->level, cell) &&
           simplifier->loads[level_index(simplifier->level, cell)] > CELL_MAX_STRETCHES;
}

// A point on a grid line is in the cells on both sides.
static bool is_in_crowd(const Simplifier *simplifier, Point point)
{
    Point high = outline_cell(point);
    Point low = outline_cell((Point){point.x - 1, point.y - 1});
    return is_crowded(simplifier, low) || is_crowded(simplifier, (Point){low.x, high.y}) ||
           is_crowded(simplifier, high) || is_crowded(simplifier, (Point){high.x, low.y});
}

// Returns whether any cell is crowded.
static bool recount(const Simplifier *simplifier)
{
    size_t cells = level_cell_count(simplifier->level);
    drawn_walls_drop_repeats(simplifier->walls);
    memset(simplifier->loads, 0, cells * sizeof(int));
    for (guint i = 0; i < simplifier->walls->len; i++) {
        const DrawnWall *wall = drawn_wall(simplifier->walls, i);
        add_load(simplifier, wall->from, wall->to, 1);
    }
    for (guint i = 0; i < simplifier->portals->len; i++) {
        Portal portal = g_array_index(simplifier->portals, Portal, i);
        add_load(simplifier, portal.from, portal.to, 1);
    }
    for (size_t i = 0; i < cells; i++) {
        if (simplifier->loads[i] > CELL_MAX_STRETCHES) {
            return true;
        }
    }
    return false;
}

// Shortens a wall to a point, and adds the rest as a new one.
static void split(GArray *walls, guint index, Point at)
{
    DrawnWall rest = *drawn_wall(walls, index);
    rest.from = drawn_wall(walls, index)->to = at;
    g_array_append_val(walls, rest);
}

static bool rests_on(DrawnWall wall, Point end)
{
    gint64 run = wall.to.x - wall.from.x;
    gint64 rise = wall.to.y - wall.from.y;
    gint64 along = run * (end.x - wall.from.x) + rise * (end.y - wall.from.y);
    return along > 0 && along < run * run + rise * rise &&
           drawn_wall_distance(wall, end) <= TOUCHING;
}

// Makes a joint wherever an end rests on a wall that may move, so that the two move together.
static void weld(const Simplifier *simplifier, bool everywhere)
{
    GArray *walls = simplifier->walls;
    g_autoptr(GArray) ends = wall_ends_new(walls, simplifier->portals);
    g_autoptr(GArray) joints = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0, count = walls->len; i < count; i++) {
        DrawnWall wall = *drawn_wall(walls, i);
        bool may_move = everywhere;
        g_array_set_size(joints, 0);
        for (guint n = 0, pieces = cut(simplifier, wall.from, wall.to); n < pieces; n++) {
            may_move |= is_crowded(simplifier, piece(simplifier, n)->cell);
            wall_ends_near(ends, piece(simplifier, n), TOUCHING, MAX_WELDED_ENDS, joints);
        }
        may_move |= is_in_crowd(simplifier, wall.from) || is_in_crowd(simplifier, wall.to);
        guint first_new = walls->len;
        for (guint n = 0; may_move && n < joints->len; n++) {
            Point joint = g_array_index(joints, Point, n);
            guint part = rests_on(wall, joint) ? i : walls->len;
            while (part < walls->len && !rests_on(*drawn_wall(walls, part), joint)) {
                part = part == i ? first_new : part + 1;
            }
            if (part < walls->len) {
                split(walls, part, joint);
            }
        }
    }
}

static guint follow(guint *heirs, guint wall)
{
    while (heirs[wall] != wall) {
        wall = heirs[wall] = heirs[heirs[wall]];
    }
    return wall;
}

// Whether this end and the next are all that meet at their point, and both are of walls.
static bool is_plain_corner(const GArray *ends, guint index)
{
    const WallEnd *end = wall_end(ends, index);
    return point_equal(end->at, end[1].at) && end[1].wall != WALL_END_OF_PORTAL &&
           (index == 0 || !point_equal(end->at, end[-1].at)) &&
           (index + 2 == ends->len || !point_equal(end->at, end[2].at));
}

// Makes one wall of two, in crowded cells, and `surplus` times elsewhere.
static void drop_corners(Simplifier *simplifier, int max_drift, gint64 surplus)
{
    GArray *walls = simplifier->walls;
    g_autoptr(GArray) ends = wall_ends_new(walls, simplifier->portals);
    g_autofree guint *heirs = g_new(guint, walls->len + 1); // the wall that each is now part of
    for (guint i = 0; i < walls->len; i++) {
        heirs[i] = i;
    }
    for (guint i = 0; i + 1 < ends->len; i++) {
        Point corner = wall_end(ends, i)->at;
        if (!is_plain_corner(ends, i) || (surplus <= 0 && !is_in_crowd(simplifier, corner))) {
            continue;
        }
        guint kept = follow(heirs, wall_end(ends, i)->wall);
        guint lost = follow(heirs, wall_end(ends, i + 1)->wall);
        DrawnWall *a = drawn_wall(walls, kept);
        DrawnWall *b = drawn_wall(walls, lost);
        DrawnWall both = {drawn_wall_other_end(a, corner), drawn_wall_other_end(b, corner), 0};
        both.drift = MAX(a->drift, b->drift) + (int)lround(drawn_wall_distance(both, corner));
        if (kept != lost && both.drift <= max_drift) {
            add_load(simplifier, a->from, a->to, -1);
            add_load(simplifier, b->from, b->to, -1);
            add_load(simplifier, both.from, both.to, 1);
            *a = both;
            b->from = b->to;
            heirs[lost] = kept;
            surplus--;
            simplifier->drift = MAX(simplifier->drift, both.drift);
        }
    }
}

static void snap_point(Simplifier *simplifier, Point *point, int pitch)
{
    if (is_in_crowd(simplifier, *point)) {
        *point =
            (Point){(point->x + pitch / 2) / pitch * pitch, (point->y + pitch / 2) / pitch * pitch};
        simplifier->drift = MAX(simplifier->drift, pitch);
    }
}

static void snap(Simplifier *simplifier, int pitch)
{
    GArray *walls = simplifier->walls;
    // A wall that only passes through a crowded cell needs ends there.
    for (guint i = 0, count = walls->len; i < count; i++) {
        DrawnWall wall = *drawn_wall(walls, i);
        for (guint n = cut(simplifier, wall.from, wall.to); n-- > 1;) {
            Point at = outline_point(piece(simplifier, n)->cell, piece(simplifier, n)->from);
            if (is_in_crowd(simplifier, at)) {
                split(walls, i, at);
            }
        }
    }
    for (guint i = 0; i < walls->len; i++) {
        snap_point(simplifier, &drawn_wall(walls, i)->from, pitch);
        snap_point(simplifier, &drawn_wall(walls, i)->to, pitch);
    }
    for (guint i = 0; i < simplifier->portals->len; i++) {
        snap_point(simplifier, &g_array_index(simplifier->portals, Portal, i).from, pitch);
        snap_point(simplifier, &g_array_index(simplifier->portals, Portal, i).to, pitch);
    }
}

int drawn_simplify(const Level *level, GArray *walls, GArray *portals, guint max_walls)
{
    g_autofree int *loads = g_new(int, level_cell_count(level));
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(CutStretch));
    Simplifier simplifier = {level, walls, portals, loads, pieces, 0};
    for (const Round *round = ROUNDS; round < ROUNDS + G_N_ELEMENTS(ROUNDS); round++) {
        bool has_crowd = recount(&simplifier);
        bool has_surplus = walls->len > max_walls && round->drift <= MAX_EVEN_DRIFT;
        if (!has_crowd && !has_surplus) {
            break;
        }
        if (round->drift > TOUCHING) {
            weld(&simplifier, has_surplus);
            recount(&simplifier);
        }
        drop_corners(&simplifier, round->drift, has_surplus ? (gint64)walls->len - max_walls : 0);
        if (round->pitch && recount(&simplifier)) {
            snap(&simplifier, round->pitch);
        }
    }
    drawn_walls_drop_repeats(walls);
    return simplifier.drift;
}
