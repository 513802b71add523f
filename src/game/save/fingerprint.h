// The walls of a level, kept with a save so that the level can be recognised and lined up again
// after its map has been moved or edited. Immutable and reference counted.
#pragma once

#include "base/size.h"
#include "dungeon/level.h"

// Of a larger level, only this many cells each way are kept, around its first floor cell.
enum { FINGERPRINT_MAX_SIDE = 256 };

// Unrelated levels with fewer wall segments than this often share an outline.
enum { SMALL_LEVEL_WALLS = 128 };

// The bits of one cell. Saves store them.
enum { FINGERPRINT_NORTH_WALL = 1, FINGERPRINT_WEST_WALL = 2, FINGERPRINT_LANDMARK = 4 };

typedef struct Fingerprint {
    Size level_size;
    Area area;       // reaches one cell past the level, for its east and south walls
    uint8_t cells[]; // of the area, row by row
} Fingerprint;

Fingerprint *fingerprint_of_level(const Level *level);
// All cells are zero, for the caller to fill.
Fingerprint *fingerprint_new(Size level_size, Area area);

// Both take NULL.
Fingerprint *fingerprint_ref(Fingerprint *fingerprint);
void fingerprint_unref(Fingerprint *fingerprint);

uint64_t fingerprint_hash(const Fingerprint *fingerprint);
int fingerprint_wall_count(const Fingerprint *fingerprint);

// How an edit moved the columns, or the rows, of a level. All zero is no move.
typedef struct AxisMove {
    int offset; // of every line, if `growth` is 0
    int growth; // lines inserted at `split`, or deleted from there if negative
    int split;
    int length; // before the edit
} AxisMove;

typedef struct Alignment {
    AxisMove x;
    AxisMove y;
    double similarity;   // the share of walls and landmarks in common, 0 to 1
    int kept_landmarks;  // in the same place in both
    int moved_landmarks; // the rest, not counting those only added or only removed
} Alignment;

// Finds the move that keeps the most walls in place. Of equal ones, it takes the smallest.
Alignment fingerprint_align(const Fingerprint *before, const Fingerprint *after);

// Where a cell is after the edit. No two cells end in one place: deleted lines go beyond the
// level's edge, and return from there if the edit is undone.
Point alignment_apply(const Alignment *alignment, Point at);

// How many lines from `first` on are still side by side after the edit, from 1 to `most`.
int axis_move_unbroken(AxisMove move, int first, int most);
