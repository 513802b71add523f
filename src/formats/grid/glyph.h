// What the characters of a drawn grid stand for. The native format knows them all, and the plain
// text formats a few.
#pragma once

#include "dungeon/cell.h"

// One thing that a cell is or holds. Several can share a cell.
typedef struct Glyph {
    const char *characters; // the first is the one that is written
    const char *name;
    Cell cell;
    bool is_start;
} Glyph;

// Every glyph, with these three first. It ends in a row with no characters.
enum { GLYPH_ROCK, GLYPH_FLOOR, GLYPH_START };
const Glyph *glyph_table(void);

// Adds a glyph's meaning to a cell.
void glyph_apply(const Glyph *glyph, Cell *cell);

// Whether one would undo the other in a cell.
bool glyph_clashes(const Glyph *first, const Glyph *second);

// Whether applying the glyph would bring `cell` closer to `wanted`, and add nothing else.
bool glyph_helps(const Glyph *glyph, Cell cell, Cell wanted);

// The middle of an edge between two cells.
typedef struct EdgeGlyph {
    const char *characters; // to write: the first between north and south, the last between
                            // west and east
    SideKind forward;       // for one who goes south or east
    SideKind backward;
} EdgeGlyph;

// NULL if there is none.
const EdgeGlyph *edge_glyph_of_character(char character);
const EdgeGlyph *edge_glyph_of_sides(SideKind forward, SideKind backward);
