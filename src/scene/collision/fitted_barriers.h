// The barriers of a fitted level, where the drawing stops the walker and the grid mostly does not.
// Coordinates are those of barriers.h.
#pragma once

#include "dungeon/fit/fitting.h"
#include "scene/collision/barriers.h"

static inline bool map_is_fitted(const DungeonMap *map)
{
    return dungeon_map_level(map)->level->fitting != NULL;
}

// Converts a point of the level, in OUTLINE_UNITS.
vec2s fitted_point(const DungeonMap *map, Point point);

// The cell that a point belongs to. False if there is none.
bool fitted_owner(const DungeonMap *map, vec2s point, Point *cell);

// Whether a side's kind only records a wall, window or door that stands somewhere else.
bool fitted_side_is_drawn(const DungeonMap *map, Point cell, Direction side);

// Whether a step leads through a door, numbered as in Barrier.
bool fitted_step_passes(const DungeonMap *map, Point cell, Direction side, int portal);

// SIDE_WALL for a barrier that is no door or window.
SideKind fitted_kind(const DungeonMap *map, const Barrier *barrier);
bool fitted_is_open_door(const DungeonMap *map, const Barrier *barrier);

// These add the drawn walls and windows within two cells of one, with no doors; with the shut ones;
// and with every door and built side but those that a step out of the cell leads through.
void fitted_add_walls(Barriers *barriers, const DungeonMap *map, Point cell);
void fitted_add_shut(Barriers *barriers, const DungeonMap *map, Point cell);
void fitted_add_unpassed(Barriers *barriers, const DungeonMap *map, Point cell, Direction way);

// Adds what is built on the sides of a cell and its eight neighbours, but not on `passed`, which
// is a side of that cell or else NULL.
void fitted_add_sides(Barriers *barriers, const DungeonMap *map, Point cell,
                      const Direction *passed);

// A door, numbered as in Barrier. Its leaves swing to the front of this: south or east.
Segment fitted_door_line(const DungeonMap *map, int portal);

// Each includes those before it.
typedef enum Leaves {
    LEAVES_OPEN,
    LEAVES_OPENING, // and straight out as well, which one that folds back passes on its way
    LEAVES_ALL,     // those of shut doors too
    LEAVES_SWEEP,   // and each half open as well, which marks where it sweeps
} Leaves;

// Adds leaves of the drawn doors within two cells of one, as they stand when open.
void fitted_add_leaves(Barriers *barriers, const DungeonMap *map, Point cell, float reach,
                       Leaves which);

// The first drawn wall, window or shut door on a path of any length.
typedef struct FittedHit {
    float share; // of the path; infinite if there is none
    Barrier barrier;
} FittedHit;

FittedHit fitted_first_hit(const DungeonMap *map, Segment path);
