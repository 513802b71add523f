// What has happened to a cell in play.
#pragma once

#include "dungeon/cell.h"

// What has happened to a cell; zero is nothing. Saved walks store these bits.
// Bits 0 to 3 are its sides: a door opened, or an illusory or invisible wall found out.
typedef uint8_t Marks;
enum {
    MARK_SIDES = 15,
    MARK_DOOR = 16, // the door that fills it is open
    MARK_EXPLORED = 32,
    MARK_CRATE = 64,    // it differs from the start: a crate has come, or gone
    MARK_TRODDEN = 128, // the walker has been on it, and so has read its notes or taken its link
};

static inline Marks mark_of_side(Direction side)
{
    return (Marks)(1U << side);
}

static inline bool edge_door_is_open(Cell cell, Marks marks, Direction side)
{
    return SIDE_TRAITS[cell_side(cell, side)].door && marks & mark_of_side(side);
}

// The same for a door that fills the cell.
static inline bool cell_door_is_open(Cell cell, Marks marks)
{
    return SIDE_TRAITS[cell.door].door && marks & MARK_DOOR;
}
