#include "dungeon/analysis/regions.h"

#include "dungeon/analysis/gated_step.h"
#include "dungeon/fit/fitting.h"
#include "dungeon/frontier.h"
#include "dungeon/mechanisms/lookup.h"

static bool has_link(const Dungeon *dungeon, Place place)
{
    Link link;
    return step_link(dungeon, place, &link);
}

static bool stands_alone(const Dungeon *dungeon, Place place)
{
    int triggers = 0;
    return has_link(dungeon, place) ||
           (gate_count(&dungeon->mechanisms) > 0 &&
            (dungeon_cell(dungeon, place).crate || triggers_at(dungeon, place, &triggers) ||
             gate_of_cell_door(dungeon, place)));
}

// Whether a cell is unreachable by design: a solved crate that decorates a Sokoban board, or a
// barrier enclosed by invisible walls. On a fitted level, so are the outdoors, and a cell that a
// wall runs through, which may be there only for its part inside a room. An exit is never scenery.
static bool is_scenery(const Level *level, Point at)
{
    Cell cell = level_cell(level, at);
    bool invisible = false;
    bool shut = true;
    for (Direction way = NORTH; way <= WEST; way++) {
        invisible |= cell_side(cell, way) == SIDE_INVISIBLE;
        shut = shut && !step_can_cross(level, at, way);
    }
    int stretches = 0;
    bool is_surround = level->fitting &&
                       (level_stretches_at(level, at, &stretches) || !fitting_has_room(level, at) ||
                        level_zoning(level, at).ceiling == CEILING_SKY);
    return cell.floor != FLOOR_EXIT &&
           (is_surround || (cell.crate && cell.goal) || (invisible && shut));
}

static void count_cell(Region *region, const Level *level, Point at)
{
    FloorKind floor = level->cells[level_index(level, at)].floor;
    if (floor == FLOOR_EXIT && !region->has_exit) {
        region->landmark.at = at;
        region->has_exit = true;
    }
    region->has_way_out |= floor == FLOOR_EXIT || (floor_is_stairs(floor) && !region->is_link);
    region->is_scenery = region->is_scenery && is_scenery(level, at);
    region->cells++;
}

// Gives the cell's number to each neighbour that can be walked to and back from.
static inline void number_neighbours(const Dungeon *dungeon, Place from, guint32 *numbers,
                                     Frontier *frontier)
{
    const Level *level = dungeon_level(dungeon, from.level);
    guint32 *here = &numbers[level_index(level, from.at)];
    unsigned ways = 0;
    if (step_plain_ways(level, from.at, &ways)) {
#pragma GCC unroll 4
        for (Direction way = NORTH; way <= WEST; way++) {
            guint32 *number = here + level_index_step(level, way);
            unsigned is_new = ways >> way & (*number == 0);
            *number |= is_new * *here;
            frontier_add_if(frontier, (Place){from.level, point_step(from.at, way)}, is_new);
        }
        return;
    }
    for (Direction way = NORTH; way <= WEST; way++) {
        Place next = {from.level, level_neighbour(level, from.at, way)};
        if (step_can_cross(level, from.at, way) && numbers[level_index(level, next.at)] == 0 &&
            step_can_cross(level, next.at, direction_opposite(way)) &&
            !stands_alone(dungeon, next) && !gate_on_side(dungeon, from, way) &&
            !gate_on_side(dungeon, next, direction_opposite(way))) {
            numbers[level_index(level, next.at)] = *here;
            frontier_add_if(frontier, next, true);
        }
    }
}

static Region flood(const Dungeon *dungeon, Place seed, guint32 *numbers, guint32 number,
                    Frontier *frontier)
{
    const Level *level = dungeon_level(dungeon, seed.level);
    Region region = {.landmark = seed, .is_link = has_link(dungeon, seed), .is_scenery = true};
    bool spreads = !stands_alone(dungeon, seed);
    numbers[level_index(level, seed.at)] = number;
    for (frontier_start(frontier, seed); frontier_advance(frontier);) {
        for (size_t i = 0; i < frontier->count; i++) {
            count_cell(&region, level, frontier->layer[i].at);
            if (spreads) {
                number_neighbours(dungeon, frontier->layer[i], numbers, frontier);
            }
        }
    }
    return region;
}

static void number_level(Regions *regions, const Dungeon *dungeon, int index)
{
    const Level *level = dungeon_level(dungeon, index);
    guint32 *numbers = g_new0(guint32, level_cell_count(level));
    g_ptr_array_add(regions->numbers, numbers);
    g_auto(Frontier) frontier = {0};
    for (Place place = {index, {0, 0}}; place.at.y < level->height; place.at.y++) {
        for (place.at.x = 0; place.at.x < level->width; place.at.x++) {
            size_t i = level_index(level, place.at);
            if ((numbers[i] == 0) & floor_is_walkable(level->cells[i].floor)) {
                Region region = flood(dungeon, place, numbers, regions->regions->len, &frontier);
                g_array_append_val(regions->regions, region);
            }
        }
    }
}

static void add_passages_from(Regions *regions, const Dungeon *dungeon, Place place, guint32 from)
{
    const Level *level = dungeon_level(dungeon, place.level);
    for (Direction way = NORTH; way <= WEST; way++) {
        Place next = {place.level, level_neighbour(level, place.at, way)};
        bool may_leave = step_can_cross(level, place.at, way)
                             ? regions_number(regions, dungeon, next) != from
                             : regions_get(regions, from)->is_link;
        GatedStep gated;
        for (int i = 0; may_leave && gated_step_take(dungeon, place, way, i, &gated); i++) {
            Place arrival = gated.step.arrived;
            Passage passage = {from, regions_number(regions, dungeon, arrival), arrival, place, way,
                               i};
            g_array_append_val(regions->passages, passage);
        }
    }
}

Regions regions_find(const Dungeon *dungeon)
{
    Regions regions = {g_array_new(FALSE, TRUE, sizeof(Region)),
                       g_array_new(FALSE, FALSE, sizeof(Passage)),
                       g_ptr_array_new_with_free_func(g_free)};
    g_array_set_size(regions.regions, 1);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        number_level(&regions, dungeon, i);
    }
    for (Place place = {0}; place.level < dungeon_level_count(dungeon); place.level++) {
        const Level *level = dungeon_level(dungeon, place.level);
        for (place.at.y = 0; place.at.y < level->height; place.at.y++) {
            for (place.at.x = 0; place.at.x < level->width; place.at.x++) {
                // Plain steps stay within a region.
                unsigned ways = 0;
                if (step_plain_ways(level, place.at, &ways)) {
                    continue;
                }
                guint32 from = regions_number(&regions, dungeon, place);
                if (from != 0) {
                    add_passages_from(&regions, dungeon, place, from);
                }
            }
        }
    }
    return regions;
}

void regions_clear(Regions *regions)
{
    g_array_unref(regions->regions);
    g_array_unref(regions->passages);
    g_ptr_array_unref(regions->numbers);
}
