// Shared colours and Cairo drawing helpers for panels, sheets and charts.
#pragma once

#include <cairo.h>
#include <glib.h>

#include "base/hash.h"
#include "ui/widgets/panel.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct Box {
    double x;
    double y;
    double width;
    double height;
} Box;

static inline bool box_contains(Box box, double x, double y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

static inline Box box_inset(Box box, double by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

typedef uint32_t Colour; // 0xRRGGBBAA

// On dark frames.
#define COLOUR_TEXT 0xEDE3CCFFU
#define COLOUR_DIM 0xA99C82FFU
#define COLOUR_GOLD 0xE2B659FFU
#define COLOUR_BRONZE 0x8A6C3AFFU
#define COLOUR_DANGER 0xF0745AFFU
#define COLOUR_GOOD 0x9CCB72FFU
#define COLOUR_NIGHT 0x14100CFFU
// On paper.
#define COLOUR_PARCHMENT 0xDFCDA3FFU
#define COLOUR_PAPER 0xF8F0DAFFU
#define COLOUR_INK 0x2E2218FFU
#define COLOUR_SEPIA 0x75603FFFU
#define COLOUR_RED_INK 0xB02E1EFFU
#define COLOUR_BLUE_INK 0x25578CFFU

static inline Colour colour_faded(Colour colour, double opacity)
{
    return (colour & ~0xFFU) | (Colour)((colour & 0xFF) * opacity);
}

// Converts an opaque colour, or 0, to Cairo's ARGB32 pixel format.
static inline uint32_t colour_pixel(Colour colour)
{
    return colour >> 8 | colour << 24;
}

// For printing without colour: inks become black, papers white, and what lies between a grey.
Colour colour_plain(Colour colour);

// On a plain context, every colour that this folder paints with goes through colour_plain.
void paint_set_plain(cairo_t *cr, bool is_plain);
bool paint_is_plain(cairo_t *cr);
Colour paint_shown_colour(cairo_t *cr, Colour colour);

// The UI scale factor for lengths designed at 1280x720. It keeps at least 480x360 units in the
// window, and keeps size 13 text legible.
double paint_scale(int window_width, int window_height);

// Positions and clears the panel, and makes it visible at full opacity. Returns a context with its
// origin at the panel's top-left corner, which the caller destroys.
cairo_t *panel_paint(Panel *panel, Box place);

// A cairo_write_func_t that appends to a GString.
cairo_status_t paint_write_to_string(void *string, const unsigned char *data, unsigned int length);

// Has an SVG or PDF file embed this encoding of an image. Takes `file`, which may be NULL.
void paint_attach_file(cairo_surface_t *image, const char *mime_type, GString *file);

void paint_colour(cairo_t *cr, Colour colour);
void paint_box(cairo_t *cr, Box box, double radius, Colour colour);
void paint_outline(cairo_t *cr, Box box, double radius, double line_width, Colour colour);

// A dark plate with a bronze border; paint_border is the border alone.
void paint_frame(cairo_t *cr, Box box, double scale);
void paint_border(cairo_t *cr, Box box, double scale);

// The highlight of a selected row.
void paint_selection(cairo_t *cr, Box box, double scale);

// For a list that shows `shown` of its `count` rows, from `top`. Draws nothing if all are shown.
void paint_scroll_bar(cairo_t *cr, Box bar, double scale, int top, int shown, int count);

// A line that fades toward both ends, with a diamond in the middle.
void paint_rule(cairo_t *cr, double x, double y, double width, double scale, Colour colour);
