// The signs that a plan is drawn with.
#pragma once

#include "dungeon/cell.h"
#include "ui/widgets/paint.h"

// In the legend's order.
typedef enum Symbol {
    SYMBOL_NONE,
    SYMBOL_WALKER,
    SYMBOL_ARCH,
    SYMBOL_DOOR,
    SYMBOL_LOCKED,
    SYMBOL_BARRED,
    SYMBOL_PORTCULLIS,
    SYMBOL_SECRET,
    SYMBOL_ILLUSION,
    SYMBOL_INVISIBLE,
    SYMBOL_ONE_WAY,
    SYMBOL_STAIRS_UP,
    SYMBOL_STAIRS_DOWN,
    SYMBOL_PIT,
    SYMBOL_TELEPORTER,
    SYMBOL_SPINNER,
    SYMBOL_EXIT,
    SYMBOL_WATER,
    SYMBOL_DARK,
    SYMBOL_COLUMN,
    SYMBOL_PILLAR,
    SYMBOL_TORCH,
    SYMBOL_GOAL,
    SYMBOL_CRATE,
    SYMBOL_CRATE_PLACED,
    SYMBOL_NOTE,
    SYMBOL_OWN_NOTE,
    // Three tufts of hatching, which need no explaining.
    SYMBOL_HATCH_A,
    SYMBOL_HATCH_B,
    SYMBOL_HATCH_C,
} Symbol;
enum { SYMBOL_COUNT = SYMBOL_HATCH_C + 1, SYMBOL_HATCH_COUNT = 3 };

// A bit for each symbol.
typedef uint32_t SymbolSet;
_Static_assert(SYMBOL_COUNT <= 32, "a set has a bit for each symbol");

// Walls are this thick, in cells.
#define SYMBOL_WALL_WIDTH 0.11

typedef struct SymbolTraits {
    const char *name; // NULL if the legend leaves it out
    // Draws in a cell that runs from -0.5 to 0.5, facing north; a door's wall runs along y = 0.
    // The colour below is the source.
    void (*draw)(cairo_t *cr);
    Colour colour; // also what stands for it where cells are too small for signs
} SymbolTraits;

extern const SymbolTraits SYMBOLS[SYMBOL_COUNT];
extern const Symbol SIDE_SYMBOLS[SIDE_KIND_COUNT];
extern const Symbol FLOOR_SYMBOLS[FLOOR_KIND_COUNT];

// x and y are the middle, and `size` the width of a cell.
void symbol_draw(cairo_t *cr, Symbol symbol, Direction facing, double x, double y, double size);
