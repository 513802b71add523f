// The symbols that a plan is drawn with.
#pragma once

#include "dungeon/cell.h"
#include "dungeon/mechanisms/mechanisms.h"
#include "ui/widgets/paint.h"

typedef enum Symbol {
    SYMBOL_NONE,
    SYMBOL_WALKER,
    SYMBOL_SIDES, // one for each SideKind
    SYMBOL_ONE_WAY = SYMBOL_SIDES + SIDE_KIND_COUNT,
    SYMBOL_STEP, // these two face the lower floor
    SYMBOL_LEDGE,
    SYMBOL_FLOORS, // one for each FloorKind
    SYMBOL_DARK = SYMBOL_FLOORS + FLOOR_KIND_COUNT,
    SYMBOL_TORCH,
    SYMBOL_PILLAR,
    SYMBOL_LADDER,
    SYMBOL_FURNISHING,   // any other prop that stands or hangs free
    SYMBOL_WALL_FEATURE, // or that is on a wall
    SYMBOL_GOAL,
    SYMBOL_CRATE,
    SYMBOL_CRATE_PLACED,
    SYMBOL_KEY,
    SYMBOL_LOCK,
    SYMBOL_KEYHOLE, // this and the next four face their wall
    SYMBOL_KEYHOLE_TURNED,
    SYMBOL_LEVER,
    SYMBOL_LEVER_PULLED,
    SYMBOL_BUTTON,
    SYMBOL_PLATE,
    SYMBOL_PLATE_PRESSED,
    SYMBOL_PLATE_HIDDEN,
    SYMBOL_OPEN_DOOR, // only for a door with a gate
    SYMBOL_TRAPDOOR,
    SYMBOL_IDLE_TELEPORTER,
    SYMBOL_WIRES, // one for each WireAction
    SYMBOL_NOTE = SYMBOL_WIRES + WIRE_ACTION_COUNT,
    SYMBOL_OWN_NOTE,
    SYMBOL_TRAP,
    // Three tufts of hatching, which need no explaining.
    SYMBOL_HATCH_A,
    SYMBOL_HATCH_B,
    SYMBOL_HATCH_C,
} Symbol;
enum { SYMBOL_COUNT = SYMBOL_HATCH_C + 1, SYMBOL_HATCH_COUNT = 3 };

// A bit for each symbol.
typedef uint64_t SymbolSet;
_Static_assert(SYMBOL_COUNT <= 64, "a set has a bit for each symbol");

// The legend lists these groups in turn.
typedef enum SymbolGroup {
    GROUP_WAYS,
    GROUP_GROUND,
    GROUP_SUPPORTS,
    GROUP_THINGS,
    GROUP_MECHANISMS
} SymbolGroup;
enum { SYMBOL_GROUP_COUNT = GROUP_MECHANISMS + 1 };

typedef struct SymbolTraits {
    const char *name; // NULL if the legend leaves it out
    // Draws in a cell that runs from -0.5 to 0.5, facing north; a door's wall runs along y = 0.
    // The colour below is the source.
    void (*draw)(cairo_t *cr);
    Colour colour; // also what stands for it where cells are too small for symbols
    SymbolGroup group;
} SymbolTraits;

extern const SymbolTraits SYMBOLS[SYMBOL_COUNT];
// SYMBOL_NONE for a kind that has no symbol.
Symbol symbol_of_side(SideKind kind);
Symbol symbol_of_floor(FloorKind kind);

Symbol symbol_of_prop(PropKind kind);

static inline Symbol symbol_of_wire(WireAction action)
{
    return (Symbol)(SYMBOL_WIRES + (int)action);
}

// The tint of a key, and of its locks and keyholes. NULL has none, which is 0.
Colour symbol_key_tint(const char *name);

// x and y are the middle, and `size` the width of a cell.
void symbol_draw(cairo_t *cr, Symbol symbol, Direction facing, double x, double y, double size);

// A tint other than 0 replaces the symbol's colour.
void symbol_draw_tinted(cairo_t *cr, Symbol symbol, Direction facing, double x, double y,
                        double size, Colour tint);
