// Records the text that labels draw, by replacing Pango's drawing call in the including program.
// Include it from one file only.
#pragma once

#include <math.h>
#include <pango/pangocairo.h>

#include "ui/widgets/paint.h"

typedef struct DrawnText {
    const char *text; // interned
    Colour colour;
} DrawnText;

// DrawnText is appended here in drawing order. Set it before anything is painted.
static GArray *drawn_texts;

void pango_cairo_show_layout(cairo_t *cr, PangoLayout *layout)
{
    double rgba[4] = {0};
    cairo_pattern_get_rgba(cairo_get_source(cr), &rgba[0], &rgba[1], &rgba[2], &rgba[3]);
    DrawnText drawn = {.text = g_intern_string(pango_layout_get_text(layout))};
    for (size_t i = 0; i < G_N_ELEMENTS(rgba); i++) {
        drawn.colour = drawn.colour << 8 | (Colour)lround(rgba[i] * 255);
    }
    g_array_append_val(drawn_texts, drawn);
}
