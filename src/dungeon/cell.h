// One square of the grid, in four bytes.
#pragma once

#include <stdint.h>
#include <string.h>

#include "dungeon/kinds.h"
#include "dungeon/place.h"

// All zero is rock.
typedef struct Cell {
    unsigned sides : 16; // use cell_side and cell_set_side
    FloorKind floor : 4;
    SideKind door : 4;    // a door or arch that fills the cell, else SIDE_OPEN
    Direction facing : 2; // the way through that door, or the way one walks to take the stairs
    bool dark : 1;
    bool goal : 1;
    bool crate : 1;    // at the start; where crates are now is game state
    bool has_prop : 1; // spares a search of the level's props, lamps, figures and mechanisms
} Cell;

_Static_assert(sizeof(Cell) == 4, "a cell takes four bytes");

static inline bool cell_has_none_of(Cell cell, Cell unwanted)
{
    uint32_t bits;
    uint32_t mask;
    memcpy(&bits, &cell, sizeof bits);
    memcpy(&mask, &unwanted, sizeof mask);
    return (bits & mask) == 0;
}

// Whether a cell is rock or plain floor, with no wall, crate or mechanism. A door may fill it.
static inline bool cell_is_plain(Cell cell)
{
    _Static_assert(FLOOR_ROCK == 0 && FLOOR_PLAIN == 1, "the two differ in the lowest bit");
    return cell_has_none_of(cell, (Cell){0xFFFF, 14, .crate = true, .has_prop = true});
}

// Whether it is plain, with nothing in it to draw.
static inline bool cell_is_bare(Cell cell)
{
    return cell_is_plain(cell) &&
           cell_has_none_of(cell, (Cell){.door = 15, .dark = true, .goal = true});
}

static inline SideKind cell_side(Cell cell, Direction direction)
{
    return (SideKind)(cell.sides >> (4 * direction) & 15);
}

static inline void cell_set_side(Cell *cell, Direction direction, SideKind kind)
{
    cell->sides = (cell->sides & ~(15U << (4 * direction))) | (unsigned)kind << (4 * direction);
}
