// Rows of key hints, such as: [W][S] Walk  [F] Use.
#pragma once

#include "input/action.h"
#include "ui/widgets/paint.h"

enum { HINT_MAX_KEYS = 4 };

typedef struct Hint {
    const char *text;
    int key_count; // the hint is hidden if it has actions and all are unbound
    Action keys[HINT_MAX_KEYS];
} Hint;

typedef struct Hints {
    const Hint *hints;
    int count;
    const Prompts *prompts;
    double size;  // text size in pixels
    double width; // wrap width
} Hints;

// The size of the rows; x and y are 0.
Box hints_measure(const Hints *hints);

// Centres each row on x. y is the top.
void hints_draw(cairo_t *cr, const Hints *hints, double x, double y);

// Returns a copy of the text with {use}, {turn-left} and so on replaced by key labels. An unbound
// action is replaced by its title.
char *hints_expand(const char *text, const Prompts *prompts);
