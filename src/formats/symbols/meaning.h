// Gives each symbol of a sheet its glyph, from a legend, --walls or a guess.
#pragma once

#include "formats/symbols/sheet.h"

// How --walls names an empty field in a list of values.
#define MEANING_BLANK "blank"

typedef struct Meaning {
    const SymbolLegend *legend;
    const char *walls;    // the --walls option, or NULL
    bool walls_is_list;   // of values, rather than a run of characters
    guint16 rock;         // the symbol that was guessed to be rock, if one was
    guint16 floor;        // likewise
    bool is_enclosed;     // by that rock, which bears the guess out
    bool rock_is_inside;  // more than on the border, so it might be the floor
    bool border_is_clear; // of rock altogether
    bool is_literal;      // the format `text`, whose rules for spaces and letters are fixed
    bool has_door_letters;
    bool has_pellets;  // its dots lie on a floor of spaces
    bool is_inverted;  // a comment says that 0 is the wall
    const char *doubt; // why the guess will not do, or NULL
    guint looked_up;   // how many symbols have their glyphs
} Meaning;

// Picks the legend and makes the guesses, from a file's first grid.
Meaning meaning_choose(const Source *source, Block block, const Sheet *sheet);

// Otherwise they are rock, whatever --walls says.
bool meaning_spaces_can_be_floor(const Meaning *meaning, const Sheet *sheet);

// Whether one A and one B are all that could mark a start and a goal.
bool meaning_runs_from_a_to_b(const Meaning *meaning, const Sheet *sheet);

// Sets the glyph of each symbol that is new, and adds to `unknown` those it takes for floor.
void meaning_look_up(Meaning *meaning, Sheet *sheet, GString *unknown);
