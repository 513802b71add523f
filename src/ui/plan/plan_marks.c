#include "ui/plan/plan_marks.h"

#include <math.h>

#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"
#include "ui/plan/plan_round.h"
#include "ui/symbols/known_symbols.h"

// Puts a symbol on a cell, moved by half cells.
static void put(const PlanCells *grid, Symbol symbol, Direction facing, Point at, Point halves)
{
    Box cell = plan_cell_box(grid->plan, at);
    symbol_cache_draw(grid->cache, symbol, facing, cell.x + halves.x * cell.width / 2,
                      cell.y + halves.y * cell.height / 2);
}

static void put_in_cell(const PlanCells *grid, Symbol symbol, Direction facing, Point at)
{
    if (plan_cells_is_bent(grid, at)) {
        plan_round_put(grid, symbol, facing, at);
    } else {
        put(grid, symbol, facing, at, (Point){0, 0});
    }
}

static void put_on_side(const PlanCells *grid, Symbol symbol, Point at, Direction side)
{
    if (plan_cells_side_is_bent(grid, at, side)) {
        plan_round_put_on_side(grid, symbol, at, side, 0);
    } else {
        put(grid, symbol, side, at, direction_offset(side));
    }
}

// Puts a symbol inside a cell, against the side that it faces.
static void put_by_side(const PlanCells *grid, Symbol symbol, Point at, Direction side, int back)
{
    if (plan_cells_side_is_bent(grid, at, side)) {
        plan_round_put_on_side(grid, symbol, at, side, 0.5 - back / 100.0);
    } else {
        Box cell = plan_cell_box(grid->plan, at);
        Point way = direction_offset(side);
        symbol_cache_draw(grid->cache, symbol, side,
                          cell.x + round(way.x * back * cell.width / 100),
                          cell.y + round(way.y * back * cell.height / 100));
    }
}

// The door that fills a cell, or whatever stands on one of its sides; and its lock, upright.
static void put_door(const PlanCells *grid, Spot spot, SideKind seen)
{
    Point at = spot.place.at;
    DoorSymbol door = known_door_symbol(&grid->known, spot, seen);
    if (grid->plan->opens_doors && SIDE_TRAITS[seen].door &&
        known_spot_is_open(&grid->known, spot)) {
        door = (DoorSymbol){SYMBOL_OPEN_DOOR, NULL};
    }
    if (spot.on_side) {
        put_on_side(grid, door.symbol, at, spot.side);
    } else {
        put_in_cell(grid, door.symbol, plan_cells_get(grid, at).facing, at);
    }
    if (door.lock) {
        grid->cache->tint = symbol_key_tint(door.lock);
        put(grid, SYMBOL_LOCK, NORTH, at,
            spot.on_side ? direction_offset(spot.side) : (Point){0, 0});
        grid->cache->tint = 0;
    }
}

// Backwards, so that a key lies on top of a plate.
static void put_triggers(const PlanCells *grid, Point at, bool on_sides)
{
    int count = 0;
    const Trigger *triggers =
        triggers_at(grid->known.dungeon, (Place){grid->plan->level, at}, &count);
    for (int i = count - 1; i >= 0; i--) {
        Symbol symbol = known_trigger_symbol(&grid->known, &triggers[i]);
        grid->cache->tint = symbol_key_tint(triggers[i].key_name);
        if (triggers[i].spot.on_side && on_sides) {
            put_by_side(grid, symbol, at, triggers[i].spot.side, 0);
        } else if (!triggers[i].spot.on_side && !on_sides) {
            put_in_cell(grid, symbol, NORTH, at);
        }
    }
    grid->cache->tint = 0;
}

void plan_marks_draw_contents(PlanCells *grid, Point at)
{
    Cell cell = plan_cells_get(grid, at);
    if (cell.floor != FLOOR_ROCK) {
        put_in_cell(grid, cell.dark ? SYMBOL_DARK : SYMBOL_NONE, NORTH, at);
        put_in_cell(grid,
                    cell.has_prop ? known_floor_symbol(&grid->known, at)
                                  : symbol_of_floor(cell.floor),
                    floor_is_stairs(cell.floor) ? cell.facing : NORTH, at);
        if (cell.has_prop) {
            put_triggers(grid, at, false);
        }
        put_door(grid, spot_of_cell((Place){grid->plan->level, at}), cell.door);
        put_in_cell(grid, plan_load_symbol(&grid->known, at), NORTH, at);
    }
}

void plan_marks_draw_drops(PlanCells *grid, Point at)
{
    for (Direction side = NORTH; side <= WEST && plan_cells_has(grid, at); side++) {
        if (step_rise(grid->known.level, at, side) < 0) {
            put_on_side(grid, plan_rise_symbol(&grid->known, at, side), at, side);
        }
    }
}

void plan_marks_draw_edges(PlanCells *grid, Point at)
{
    Place place = {grid->plan->level, at};
    put_door(grid, spot_of_side(place, NORTH), plan_cells_edge(grid, at, NORTH));
    put_door(grid, spot_of_side(place, WEST), plan_cells_edge(grid, at, WEST));
}

static void put_prop(const PlanCells *grid, Prop prop, Point at)
{
    enum { MAX_BACK = 25 }; // keeps the symbol off the wall
    const PropTraits *traits = &PROP_TRAITS[prop.kind];
    Symbol symbol = symbol_of_prop(prop.kind);
    int back = MIN(traits->bulk.back, MAX_BACK);
    if (traits->mount == MOUNT_CORNER) {
        put(grid, symbol, prop.side, at, (Point){-1, -1});
    } else {
        put_by_side(grid, symbol, at, prop.side, back);
    }
}

void plan_marks_draw_fittings(PlanCells *grid, Point at)
{
    Cell cell = plan_cells_get(grid, at);
    const Level *level = grid->known.level;
    for (Direction side = NORTH; side <= WEST; side++) {
        Cell beyond = plan_cells_get(grid, point_step(at, side));
        if (cell.floor != FLOOR_ROCK && !SIDE_TRAITS[cell_side(cell, side)].solid &&
            SIDE_TRAITS[cell_side(beyond, direction_opposite(side))].solid) {
            put_on_side(grid, SYMBOL_ONE_WAY, at, side);
        }
    }
    int count = 0;
    const Prop *props = cell.has_prop ? level_props_at(level, at, &count) : NULL;
    for (int i = 0; i < count; i++) {
        put_prop(grid, props[i], at);
    }
    if (cell.has_prop) {
        put_triggers(grid, at, true);
    }
}
