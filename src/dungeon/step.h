// Where a step leads, taking every door as one that can be opened. The game, routes and checks all
// ask here, so they cannot disagree.
#pragma once

#include "dungeon/dungeon.h"

enum { STEP_MAX_CHAIN = 64 }; // links followed in one step

typedef struct Step {
    Place entered; // the cell walked into, or one's own when climbing the stairs one stands on
    Place arrived; // where one comes to rest, after any stairs, pits and teleporters
    bool linked;
    bool turns; // whether a link sets the walker's facing
    Direction facing;
} Step;

// How much higher the neighbouring cell's floor is; negative for a drop.
static inline int step_rise(const Level *level, Point from, Direction direction)
{
    return level_floor_height(level, point_step(from, direction)) - level_floor_height(level, from);
}

// A step may rise by HEIGHT_STEP, or by any height at a ladder, and may drop by any height.
static inline bool step_is_too_high(const Level *level, Point from, Direction direction)
{
    return level->cell_zones && step_rise(level, from, direction) > HEIGHT_STEP &&
           !level_has_prop(level, (Prop){from, PROP_LADDER, direction});
}

// Whether one could pass to the neighbouring cell, were the two floors level.
static inline bool step_is_clear(const Level *level, Point from, Direction direction)
{
    return !SIDE_TRAITS[cell_side(level_cell(level, from), direction)].solid &&
           floor_is_walkable(level_cell(level, point_step(from, direction)).floor);
}

// Whether one can pass to the neighbouring cell.
static inline bool step_can_cross(const Level *level, Point from, Direction direction)
{
    return step_is_clear(level, from, direction) && !step_is_too_high(level, from, direction);
}

// Whether a crate can pass to the neighbouring cell, if no shut door or other crate is in the way.
// It stays on its level, and does not give away an illusion. It never goes up, and falls any
// height.
static inline bool step_crate_can_cross(const Level *level, Point from, Direction direction)
{
    return step_is_clear(level, from, direction) && step_rise(level, from, direction) <= 0 &&
           cell_side(level_cell(level, from), direction) != SIDE_ILLUSION &&
           !floor_can_link(level_cell(level, point_step(from, direction)).floor);
}

// The slower half of step_plain_ways, for the other floors that have no link, such as water.
bool step_ways_by_traits(const Level *level, const Cell *here, unsigned *ways);

// A shortcut for searches. If a cell and those around it are plain and level, sets a bit in `ways`
// for each Direction that leads to floor. Such a step can be taken both ways, and follows no link.
// It does not branch on which cells are rock, which a maze would make unpredictable.
static inline bool step_plain_ways(const Level *level, Point at, unsigned *ways)
{
    if (at.x == 0 || at.y == 0 || at.x == level->width - 1 || at.y == level->height - 1) {
        return false;
    }
    const Cell *here = &level->cells[level_index(level, at)];
    bool is_plain = cell_is_plain(*here);
    *ways = 0;
#pragma GCC unroll 4
    for (Direction way = NORTH; way <= WEST; way++) {
        Cell next = here[level_index_step(level, way)];
        is_plain &= cell_is_plain(next);
        *ways |= (unsigned)(next.floor != FLOOR_ROCK) << way;
    }
    if (!is_plain && !step_ways_by_traits(level, here, ways)) {
        return false;
    }
    bool is_level = true;
    const CellZones *zones = level->cell_zones ? &level->cell_zones[level_index(level, at)] : NULL;
    for (Direction way = NORTH; zones && way <= WEST; way++) {
        is_level &= zones[level_index_step(level, way)].floor_steps == zones->floor_steps;
    }
    return is_level;
}

// The link that works at a place, if any. A pit without one drops to the same cell of the next
// level. A link into rock does nothing.
bool step_link(const Dungeon *dungeon, Place place, Link *link);

// Says whether a pit or a teleporter that has a gate is open.
typedef struct LinkFilter {
    bool (*is_open)(void *context, const Gate *gate);
    void *context;
} LinkFilter;

// Moves `arrived` along any links. With no filter, all are open.
void step_follow_links(const Dungeon *dungeon, const LinkFilter *filter, Step *step);

// False if the way is blocked. Pits and teleporters chain, until one would lead somewhere the
// chain has already been; arriving on stairs does not take them.
static inline bool step_take_filtered(const Dungeon *dungeon, const LinkFilter *filter, Place from,
                                      Direction direction, Step *step)
{
    const Level *level = dungeon_level(dungeon, from.level);
    bool crosses = step_can_cross(level, from.at, direction);
    Cell here = level_cell(level, from.at);
    if (!crosses && !(floor_is_stairs(here.floor) && here.facing == direction)) {
        return false;
    }
    Place entered = {from.level, crosses ? level_neighbour(level, from.at, direction) : from.at};
    *step = (Step){.entered = entered, .arrived = entered};
    if (floor_can_link(level_cell(level, entered.at).floor)) {
        step_follow_links(dungeon, filter, step);
    }
    return crosses || step->linked;
}

static inline bool step_take(const Dungeon *dungeon, Place from, Direction direction, Step *step)
{
    return step_take_filtered(dungeon, NULL, from, direction, step);
}

// Whether the levels are separate puzzles: there are several, and nothing leads from one to
// another.
bool dungeon_is_collection(const Dungeon *dungeon);
