#include "ui/plan/outer_strips.h"

#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"

static bool may_be_strip(const KnownLevel *known, Point at)
{
    int count = 0;
    const Stretch *stretches = level_stretches_at(known->level, at, &count);
    bool is_cut = false;
    for (int i = 0; i < count; i++) {
        is_cut |= !outline_is_on_grid(stretches[i].from, stretches[i].to);
    }
    return is_cut && level_cell(known->level, at).floor == FLOOR_PLAIN &&
           !(known_marks(known, at) & MARK_EXPLORED);
}

static bool faces_rock(const Level *level, Point at, Direction side)
{
    Point stand = fitting_stand(level, at);
    Point way = direction_offset(side);
    LineSegment sight = {.from = {stand.x % OUTLINE_UNITS, stand.y % OUTLINE_UNITS}};
    sight.to = (Point){sight.from.x + way.x * OUTLINE_UNITS, sight.from.y + way.y * OUTLINE_UNITS};
    bool faces = level_cell(level, point_step(at, side)).floor == FLOOR_ROCK;
    int count = 0;
    const Stretch *stretches = level_stretches_at(level, at, &count);
    for (int i = 0; i < count && faces; i++) {
        faces = !line_crosses(sight, (LineSegment){stretches[i].from, stretches[i].to});
    }
    return faces;
}

// Adds to `group` the cells that may be strip and are connected to its first.
static bool is_strip(const KnownLevel *known, GArray *group, bool *is_visited)
{
    const Level *level = known->level;
    bool meets_rock = false;
    bool leads_on = false;
    for (guint i = 0; i < group->len; i++) {
        Point at = g_array_index(group, Point, i);
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(at, side);
            meets_rock |= faces_rock(level, at, side);
            if (level_cell(level, next).floor == FLOOR_ROCK ||
                SIDE_TRAITS[cell_side(level_cell(level, at), side)].solid) {
                continue;
            }
            if (!may_be_strip(known, next)) {
                leads_on = true;
            } else if (!is_visited[level_index(level, next)]) {
                is_visited[level_index(level, next)] = true;
                g_array_append_val(group, next);
            }
        }
    }
    return meets_rock && !leads_on;
}

bool *outer_strips_find(const KnownLevel *known)
{
    const Level *level = known->level;
    bool *strips = g_new0(bool, level_cell_count(level));
    g_autofree bool *is_visited = g_new0(bool, level_cell_count(level));
    g_autoptr(GArray) group = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < level->stretches->len; i++) {
        Point at = g_array_index(level->stretches, Stretch, i).cell;
        if (!may_be_strip(known, at) || is_visited[level_index(level, at)]) {
            continue;
        }
        is_visited[level_index(level, at)] = true;
        g_array_append_vals(g_array_set_size(group, 0), &at, 1);
        bool found = is_strip(known, group, is_visited);
        for (guint j = 0; j < group->len; j++) {
            strips[level_index(level, g_array_index(group, Point, j))] = found;
        }
    }
    return strips;
}
