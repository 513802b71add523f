// Rows of key caps, each group with a word for what it does: [W][S] Walk  [F] Use.
#pragma once

#include "input/action.h"
#include "ui/widgets/paint.h"

enum { HINT_MAX_KEYS = 4 };

typedef struct Hint {
    const char *text;
    int key_count; // a hint whose actions are all unbound is left out, unless it has none
    Action keys[HINT_MAX_KEYS];
} Hint;

typedef struct Hints {
    const Hint *hints;
    int count;
    const Prompts *prompts;
    double size;  // of the text, in pixels
    double width; // at which rows wrap
} Hints;

// The size of the rows; x and y are 0.
Box hints_measure(const Hints *hints);

// Centres each row on x. y is the top.
void hints_draw(cairo_t *cr, const Hints *hints, double x, double y);

// A copy of a note in which {use}, {turn-left} and the like have become the keys to press. An
// action with no key becomes its name.
char *hints_expand(const char *text, const Prompts *prompts);
