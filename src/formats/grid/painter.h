// Fills a level from the characters of a text grid, and records the unknown characters.
#pragma once

#include "dungeon/dungeon.h"
#include "formats/grid/glyph.h"
#include "formats/grid/line.h"

enum { PAINTER_ASCII = 128, PAINTER_MAX_UNKNOWN = 32 };

// The characters that a format recognises.
typedef struct Legend {
    const char *cells; // NULL for every glyph, which makes an unknown character an error
    const char *rock;  // UTF-8
} Legend;

typedef struct Painter {
    const char *path;
    Dungeon *dungeon;
    Level *level; // set by painter_begin
    Legend legend;
    bool as_1_0; // the source's
    const Glyph *ascii[PAINTER_ASCII];
    gunichar start_character;
    int starts;
    gunichar unknown_glyphs[PAINTER_MAX_UNKNOWN];
    int unknown_count;
} Painter;

// Use one painter for each level.
Painter painter_for(const char *path, Dungeon *dungeon, Legend legend);

static inline bool painter_is_strict(const Painter *painter)
{
    return !painter->legend.cells;
}

// Returns NULL for an unknown character.
static inline const Glyph *painter_glyph(const Painter *painter, gunichar character)
{
    if (character < PAINTER_ASCII) {
        return painter->ascii[character];
    }
    return g_utf8_strchr(painter->legend.rock, -1, character) ? &glyph_table()[GLYPH_ROCK] : NULL;
}

bool painter_check_height(const char *path, int height, int line, GError **error);

// Adds the level to the dungeon. `line` is where its drawing begins.
bool painter_begin(Painter *painter, int width, int height, int line, GError **error);

// Applies a character's glyph to a cell.
bool painter_mark(Painter *painter, Point at, gunichar character, int line, GError **error);

// Sets an error about a bad character and returns false. `place` is a phrase such as "in a cell".
bool painter_refuse(const Painter *painter, gunichar character, const char *place, int line,
                    GError **error);

// Adds warnings for anything that had to be guessed.
void painter_end(Painter *painter);
