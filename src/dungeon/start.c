#include "dungeon/start.h"

#include "dungeon/step.h"

typedef struct ConnectedArea {
    size_t size;
    Point first_plain;
    bool has_preferred;
} ConnectedArea;

static bool is_plain(Cell cell)
{
    return cell.floor == FLOOR_PLAIN && cell.door == SIDE_OPEN && !cell.crate && !cell.dark;
}

// Marks a cell, and says whether that was news.
static bool visit(uint8_t *visited, size_t index)
{
    bool fresh = !(visited[index / 8] & 1U << index % 8);
    visited[index / 8] |= (uint8_t)(1U << index % 8);
    return fresh;
}

// Breadth first, a frontier at a time, so that memory follows the region's rim and not its area.
static ConnectedArea flood(const Level *level, Point seed, const Point *preferred, uint8_t *visited,
                           GArray *frontier)
{
    ConnectedArea region = {.first_plain = seed};
    size_t first_index = SIZE_MAX;
    g_array_append_val(frontier, seed);
    while (frontier->len > 0) {
        guint count = frontier->len;
        for (guint i = 0; i < count; i++) {
            Point at = g_array_index(frontier, Point, i);
            region.has_preferred |= preferred && point_equal(at, *preferred);
            if (level_index(level, at) < first_index && is_plain(level_cell(level, at))) {
                first_index = level_index(level, at);
                region.first_plain = at;
            }
            for (Direction way = NORTH; way <= WEST; way++) {
                Point next = level_neighbour(level, at, way);
                if (step_can_cross(level, at, way) && visit(visited, level_index(level, next))) {
                    g_array_append_val(frontier, next);
                }
            }
        }
        region.size += count;
        g_array_remove_range(frontier, 0, count);
    }
    return region;
}

Point start_choose(const Level *level, const Point *preferred)
{
    g_autofree uint8_t *visited = g_malloc0(level_cell_count(level) / 8 + 1);
    g_autoptr(GArray) frontier = g_array_new(FALSE, FALSE, sizeof(Point));
    ConnectedArea best = {0};
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            size_t index = level_index(level, at);
            if (floor_is_walkable(level->cells[index].floor) && visit(visited, index)) {
                ConnectedArea region = flood(level, at, preferred, visited, frontier);
                if (region.size > best.size || (region.size == best.size && region.has_preferred)) {
                    best = region;
                }
            }
        }
    }
    return preferred && best.has_preferred ? *preferred : best.first_plain;
}

// A secret door ends a run, or the first view would give it away by staring at it.
static int open_run(const Level *level, Point at, Direction way)
{
    int length = 0;
    while (length < DUNGEON_MAX_SIDE && step_can_cross(level, at, way)) {
        SideKind side = cell_side(level_cell(level, at), way);
        at = level_neighbour(level, at, way);
        if (SIDE_TRAITS[side].hidden || SIDE_TRAITS[level_cell(level, at).door].hidden) {
            break;
        }
        length++;
    }
    return length;
}

Direction start_facing(const Level *level, Point at)
{
    Direction best = NORTH;
    for (Direction way = EAST; way <= WEST; way++) {
        if (open_run(level, at, way) > open_run(level, at, best)) {
            best = way;
        }
    }
    return best;
}
