// What lies around the free body: the sides of its cell that it may cross, and what stops it.
#pragma once

#include "scene/body/body_state.h"
#include "scene/collision/barriers.h"
#include "scene/collision/prop_bounds.h"

// Where the game's walker is, compared with where the body needs it.
typedef enum BodyCell {
    BODY_CELL_SAME,
    BODY_CELL_OTHER, // a step leads to it, or toward it
    BODY_CELL_NONE,  // the game cannot follow the body there
} BodyCell;

typedef struct BodySurroundings {
    const Game *game;
    const DungeonMap *map;
    Barrier sides[DIRECTION_COUNT]; // of the walker's cell
    bool open[DIRECTION_COUNT];
    bool ladder[DIRECTION_COUNT]; // leads up to a floor that is too high to step onto
    Point origin; // the middle of the cells that are searched: on a fitted level, the body's
    Barriers slabs;
    Barriers leaves; // of the open drawn doors that it can go round, each from its hinge
    Barriers all;
    PropBounds props; // these turn it aside, and never stop it
} BodySurroundings;

// Finds what depends on the map alone. It holds until the game or the map changes.
void body_surroundings_begin(BodySurroundings *around, const Game *game, const DungeonMap *map);

// Finds the rest, for the body as it is now.
void body_surroundings_find(BodySurroundings *around, const Body *body);

// Whether a step would do nothing but move the walker, and could be walked back.
bool body_surroundings_is_plain(const BodySurroundings *around, Point cell, Direction side);

// How far the middle of the body is from the line of one side of its cell; negative past it.
static inline float body_surroundings_gap(const BodySurroundings *around, Direction side,
                                          vec2s position)
{
    return segment_front(around->sides[side].segment, position);
}

// The cells around the walker's, and that one, are numbered row by row.
enum { NEAR_CELLS = 9, OWN_CELL = 4 };

// -1 for a cell that is further off.
static inline int near_cell_index(Point cell)
{
    return abs(cell.x) <= 1 && abs(cell.y) <= 1 ? OWN_CELL + 3 * cell.y + cell.x : -1;
}
