#include "dungeon/finish/start.h"

#include "dungeon/frontier.h"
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

// Marks a cell if it is open, and says whether that was news.
static inline bool visit(uint8_t *visited, size_t index, unsigned is_open)
{
    unsigned fresh = is_open & ~((unsigned)visited[index / 8] >> index % 8) & 1;
    visited[index / 8] |= (uint8_t)(fresh << index % 8);
    return fresh;
}

static inline void visit_neighbours(const Level *level, Point at, uint8_t *visited,
                                    Frontier *frontier)
{
    unsigned ways = 0;
    if (step_plain_ways(level, at, &ways)) {
        size_t index = level_index(level, at);
#pragma GCC unroll 4
        for (Direction way = NORTH; way <= WEST; way++) {
            frontier_add_if(frontier, (Place){.at = point_step(at, way)},
                            visit(visited, index + level_index_step(level, way), ways >> way));
        }
        return;
    }
    for (Direction way = NORTH; way <= WEST; way++) {
        Point next = level_neighbour(level, at, way);
        frontier_add_if(frontier, (Place){.at = next},
                        step_can_cross(level, at, way) &&
                            visit(visited, level_index(level, next), 1));
    }
}

static ConnectedArea flood(const Level *level, Point seed, const Point *preferred, uint8_t *visited,
                           Frontier *frontier)
{
    ConnectedArea region = {.first_plain = seed};
    size_t first_index = SIZE_MAX;
    for (frontier_start(frontier, (Place){.at = seed}); frontier_advance(frontier);) {
        for (size_t i = 0; i < frontier->count; i++) {
            Point at = frontier->layer[i].at;
            region.has_preferred |= preferred && point_equal(at, *preferred);
            if (level_index(level, at) < first_index && is_plain(level_cell(level, at))) {
                first_index = level_index(level, at);
                region.first_plain = at;
            }
            visit_neighbours(level, at, visited, frontier);
        }
        region.size += frontier->count;
    }
    return region;
}

static ConnectedArea find_largest(const Level *level, const Point *preferred, size_t *total)
{
    g_autofree uint8_t *visited = g_malloc0(level_cell_count(level) / 8 + 1);
    g_auto(Frontier) frontier = {0};
    ConnectedArea best = {0};
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            size_t index = level_index(level, at);
            if (visit(visited, index, floor_is_walkable(level->cells[index].floor))) {
                ConnectedArea region = flood(level, at, preferred, visited, &frontier);
                *total += region.size;
                if (region.size > best.size || (region.size == best.size && region.has_preferred)) {
                    best = region;
                }
            }
        }
    }
    return best;
}

Point start_choose(const Level *level, const Point *preferred)
{
    size_t total = 0;
    ConnectedArea best = find_largest(level, preferred, &total);
    return preferred && best.has_preferred ? *preferred : best.first_plain;
}

double level_largest_share(const Level *level)
{
    size_t total = 0;
    size_t largest = find_largest(level, NULL, &total).size;
    return total > 0 ? (double)largest / (double)total : 0;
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
