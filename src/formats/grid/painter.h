// Paints a level from the characters of a drawing, and keeps account of those it does not know.
#pragma once

#include "dungeon/dungeon.h"
#include "formats/grid/glyph.h"
#include "formats/grid/line.h"

enum { PAINTER_ASCII = 128, PAINTER_MAX_STRANGERS = 32 };

// The characters that a format gives a meaning to.
typedef struct Legend {
    const char *cells; // NULL for all, and then any other character is an error
    const char *rock;  // UTF-8
} Legend;

typedef struct Painter {
    const char *path;
    Dungeon *dungeon;
    Level *level; // once begun
    Legend legend;
    const Glyph *ascii[PAINTER_ASCII];
    gunichar start_character;
    int starts;
    gunichar strangers[PAINTER_MAX_STRANGERS];
    int stranger_count;
} Painter;

// A painter serves one level.
Painter painter_for(const char *path, Dungeon *dungeon, Legend legend);

static inline bool painter_is_strict(const Painter *painter)
{
    return !painter->legend.cells;
}

// NULL for a character that has no meaning.
static inline const Glyph *painter_glyph(const Painter *painter, gunichar character)
{
    if (character < PAINTER_ASCII) {
        return painter->ascii[character];
    }
    return g_utf8_strchr(painter->legend.rock, -1, character) ? &glyph_table()[GLYPH_ROCK] : NULL;
}

// Adds the level to the dungeon. `line` is where its drawing begins.
bool painter_begin(Painter *painter, int width, int height, int line, GError **error);

// Adds what a character means to a cell.
bool painter_mark(Painter *painter, Point at, gunichar character, int line, GError **error);

// Always false. `place` is like "in a cell".
bool painter_refuse(const Painter *painter, gunichar character, const char *place, int line,
                    GError **error);

// Warns of what had to be guessed.
void painter_end(Painter *painter);
