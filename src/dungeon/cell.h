// One square of the grid, in four bytes, and what each kind of side and floor means.
#pragma once

#include <stdint.h>

#include "dungeon/place.h"

// A side governs leaving its cell, so a one-way door is a door whose far side is a wall.
// Rock needs no wall: an open side that faces it is one.
typedef enum SideKind {
    SIDE_OPEN,
    SIDE_WALL,
    SIDE_ARCH,
    SIDE_DOOR,
    SIDE_LOCKED,
    SIDE_BARRED,
    SIDE_PORTCULLIS,
    SIDE_SECRET,
    SIDE_ILLUSION,  // looks like a wall, and is not
    SIDE_INVISIBLE, // is a wall, and does not look it
} SideKind;
enum { SIDE_KIND_COUNT = SIDE_INVISIBLE + 1 };

typedef enum FloorKind {
    FLOOR_ROCK,
    FLOOR_PLAIN,
    FLOOR_WATER,
    FLOOR_STAIRS_UP,
    FLOOR_STAIRS_DOWN,
    FLOOR_PIT,
    FLOOR_TELEPORTER,
    FLOOR_SPINNER,
    FLOOR_COLUMN, // fills the middle of the cell: blocks the way but not the view
    FLOOR_EXIT,
    FLOOR_HIDDEN_PIT, // looks like plain floor until it is stepped on
} FloorKind;
enum { FLOOR_KIND_COUNT = FLOOR_HIDDEN_PIT + 1 };

// All zero is rock.
typedef struct Cell {
    unsigned sides : 16; // use cell_side and cell_set_side
    FloorKind floor : 4;
    SideKind door : 4;    // a door or arch that fills the cell, else SIDE_OPEN
    Direction facing : 2; // the way through that door, or the way one walks to take the stairs
    bool dark : 1;
    bool goal : 1;
    bool crate : 1;    // at the start; where crates are now is game state
    bool has_prop : 1; // spares a search of the level's props
} Cell;

_Static_assert(sizeof(Cell) == 4, "a cell takes four bytes");

static inline SideKind cell_side(Cell cell, Direction direction)
{
    return (SideKind)(cell.sides >> (4 * direction) & 15);
}

static inline void cell_set_side(Cell *cell, Direction direction, SideKind kind)
{
    cell->sides = (cell->sides & ~(15U << (4 * direction))) | (unsigned)kind << (4 * direction);
}

static inline bool floor_is_stairs(FloorKind floor)
{
    return floor == FLOOR_STAIRS_UP || floor == FLOOR_STAIRS_DOWN;
}

static inline bool floor_is_pit(FloorKind floor)
{
    return floor == FLOOR_PIT || floor == FLOOR_HIDDEN_PIT;
}

static inline bool floor_is_walkable(FloorKind floor)
{
    return floor != FLOOR_ROCK && floor != FLOOR_COLUMN;
}

// Whether a link can start on this floor.
static inline bool floor_can_link(FloorKind floor)
{
    return floor_is_stairs(floor) || floor_is_pit(floor) || floor == FLOOR_TELEPORTER;
}

typedef struct SideTraits {
    const char *name;
    bool solid;     // can never be passed
    bool door;      // is shut until opened
    bool needs_use; // and walking into it does not open it
    bool clear;     // sight and light pass, even while it is shut
} SideTraits;

extern const SideTraits SIDE_TRAITS[SIDE_KIND_COUNT];
extern const char *const FLOOR_NAMES[FLOOR_KIND_COUNT];
