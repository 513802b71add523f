#include "formats/drawn/drawn.h"

#include <math.h>

#include "dungeon/finish/stretches.h"
#include "formats/drawn/simplify.h"

enum { NOTICEABLE_DRIFT = 150 };

bool drawn_begin(Drawn *drawn, Reading *reading, gint64 width, gint64 height)
{
    *drawn = (Drawn){reading, g_array_new(FALSE, FALSE, sizeof(DrawnWall)),
                     g_array_new(FALSE, FALSE, sizeof(Portal))};
    if (width > 0 && height > DUNGEON_MAX_FITTED_CELLS / width) {
        return reading_fail(reading, "a drawing of %lldx%lld is past the limit of %d cells",
                            (long long)width, (long long)height, DUNGEON_MAX_FITTED_CELLS);
    }
    if (!reading_add_level(reading, width, height)) {
        return false;
    }
    reading->level->is_fitted = true;
    return true;
}

void drawn_clear(Drawn *drawn)
{
    g_clear_pointer(&drawn->walls, g_array_unref);
    g_clear_pointer(&drawn->portals, g_array_unref);
}

static Point part_way(const Level *level, DrawnPoint from, DrawnPoint to, double part)
{
    DrawnPoint at = part == 1 ? to : vec2d_lerp(from, to, part);
    return (Point){(int)lround(CLAMP(at.x, 0, level->width) * OUTLINE_UNITS),
                   (int)lround(CLAMP(at.y, 0, level->height) * OUTLINE_UNITS)};
}

static DrawnPoint rounded(DrawnPoint point)
{
    return (DrawnPoint){round(point.x * OUTLINE_UNITS) / OUTLINE_UNITS,
                        round(point.y * OUTLINE_UNITS) / OUTLINE_UNITS};
}

// False if nothing of it lies in the level.
static bool clip(const Level *level, DrawnPoint from, DrawnPoint to, DrawnWall *wall)
{
    from = rounded(from);
    to = rounded(to);
    double enter = 0;
    double leave = 1;
    if (!isfinite(to.x - from.x) || !isfinite(to.y - from.y) ||
        !vec2d_clip(from, to, (Vec2d){0, 0}, (Vec2d){level->width, level->height}, &enter,
                    &leave)) {
        return false;
    }
    *wall = (DrawnWall){part_way(level, from, to, enter), part_way(level, from, to, leave), 0};
    return !point_equal(wall->from, wall->to);
}

void drawn_add_wall(Drawn *drawn, const DrawnPoint *points, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        DrawnWall wall;
        if (clip(drawn->reading->level, points[i - 1], points[i], &wall)) {
            g_array_append_val(drawn->walls, wall);
        }
    }
}

void drawn_add_portal(Drawn *drawn, DrawnPoint from, DrawnPoint to, SideKind kind)
{
    DrawnWall line;
    if (clip(drawn->reading->level, from, to, &line)) {
        Portal portal = {line.from, line.to, kind};
        g_array_append_val(drawn->portals, portal);
    }
}

// Keeps the first of those with the same ends, and none of no length.
static void drop_repeated_portals(GArray *portals)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    guint kept = 0;
    for (guint i = 0; i < portals->len; i++) {
        Portal portal = g_array_index(portals, Portal, i);
        int order = point_compare(portal.from, portal.to);
        Point ends[] = {order < 0 ? portal.from : portal.to, order < 0 ? portal.to : portal.from};
        if (order != 0 && g_hash_table_add(seen, g_bytes_new(ends, sizeof ends))) {
            g_array_index(portals, Portal, kept++) = portal;
        }
    }
    g_array_set_size(portals, kept);
}

// Whether to try: the time that simplifying takes grows with the length, which it hardly changes.
static bool is_short_enough(const Drawn *drawn)
{
    gint64 length = 0;
    for (guint i = 0; i < drawn->walls->len; i++) {
        const DrawnWall *wall = drawn_wall(drawn->walls, i);
        length += point_manhattan(point_sub(wall->to, wall->from));
    }
    for (guint i = 0; i < drawn->portals->len; i++) {
        Portal portal = g_array_index(drawn->portals, Portal, i);
        length += point_manhattan(point_sub(portal.to, portal.from));
    }
    return length <= (gint64)DUNGEON_MAX_WALL_LENGTH * OUTLINE_UNITS;
}

static bool add_to_level(const Drawn *drawn)
{
    Reading *reading = drawn->reading;
    g_autoptr(GPtrArray) lines = drawn_walls_chain(drawn->walls);
    bool fits = true;
    for (guint i = 0; fits && i < lines->len; i++) {
        fits =
            dungeon_add_outline(reading->dungeon, reading->level, lines->pdata[i], reading->error);
    }
    for (guint i = 0; fits && i < drawn->portals->len; i++) {
        fits = dungeon_add_portal(reading->dungeon, reading->level,
                                  g_array_index(drawn->portals, Portal, i), reading->error);
    }
    guint culprit = 0;
    return fits && stretches_build(reading->dungeon, dungeon_level_count(reading->dungeon) - 1,
                                   &culprit, reading->error);
}

bool drawn_finish(Drawn *drawn)
{
    Reading *reading = drawn->reading;
    drawn_walls_merge(drawn->walls);
    drop_repeated_portals(drawn->portals);
    if (is_short_enough(drawn)) {
        // A polyline has a point more than it has walls, so some room is left for those.
        guint max_walls = DUNGEON_MAX_WALL_POINTS * 3 / 4;
        if (drawn_simplify(reading->level, drawn->walls, drawn->portals, max_walls) >
            NOTICEABLE_DRIFT) {
            dungeon_warn(reading->dungeon,
                         "some walls were moved or merged: a cell holds at most %d stretches of "
                         "wall",
                         CELL_MAX_STRETCHES);
        }
        drop_repeated_portals(drawn->portals);
    }
    if (!add_to_level(drawn)) {
        g_prefix_error(reading->error, "%s: ", reading->source->path);
        return false;
    }
    return true;
}
