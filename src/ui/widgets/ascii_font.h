// Sets printable ASCII from a table of glyphs and widths, with no kerning or ligatures. That is
// many times as fast as Pango's shaping. Private to label.c.
#pragma once

#include <pango/pangocairo.h>
#include <stdbool.h>

enum { ASCII_FONT_CHARACTERS = 128 };

typedef struct AsciiFont {
    PangoLayout *layout; // that it was measured with
    PangoFont *font;     // NULL if no one font has every character
    PangoGlyph glyphs[ASCII_FONT_CHARACTERS];
    int widths[ASCII_FONT_CHARACTERS]; // pixels, like the rest
    int baseline;
    int height;
    int pitch; // from one line to the next
} AsciiFont;

// Takes the layout, and measures its font.
AsciiFont *ascii_font_new(PangoLayout *layout);
void ascii_font_free(void *font);

// Whether the text has only printable ASCII and line breaks.
bool ascii_font_covers(const AsciiFont *font, const char *text, size_t length);

typedef struct AsciiLine {
    size_t length; // without its line break
    size_t next;   // where the next line starts
    int width;
} AsciiLine;

// The first line of a text, which ends after a space if it can. A width of 0 is no limit.
AsciiLine ascii_font_break(const AsciiFont *font, const char *text, size_t length, double width);

void ascii_font_show(cairo_t *cr, const AsciiFont *font, const char *line, int baseline);
