// What the functions that draw symbols share. Lengths are in cells.
#pragma once

#include "ui/widgets/paint.h"

#define COLOUR_WOOD 0xB9834AFFU
#define COLOUR_MAGIC 0x74409EFFU
#define COLOUR_GREEN_INK 0x2F7438FFU
#define PEN 0.05
#define LEAF_WIDTH 0.62
#define LEAF_THICKNESS 0.28

// Walls are this thick, in cells.
#define SYMBOL_WALL_WIDTH 0.11

static inline void line(cairo_t *cr, double x0, double y0, double x1, double y1)
{
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
}

static inline void circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static inline void centred(cairo_t *cr, double width, double height)
{
    cairo_rectangle(cr, -width / 2, -height / 2, width, height);
}

static inline void stroke(cairo_t *cr, double width)
{
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

// Fills the path with the source, and leaves ink as the source.
static inline void fill_and_ink(cairo_t *cr)
{
    cairo_fill_preserve(cr);
    paint_colour(cr, COLOUR_INK);
    stroke(cr, PEN);
}

// At both ends of an opening that is `span` wide.
static inline void jambs_across(cairo_t *cr, double span, double length, double width)
{
    cairo_save(cr);
    paint_colour(cr, COLOUR_INK);
    line(cr, -span / 2, 0, length - span / 2, 0);
    line(cr, span / 2, 0, span / 2 - length, 0);
    stroke(cr, width);
    cairo_restore(cr);
}

static inline void jambs(cairo_t *cr, double length, double width)
{
    jambs_across(cr, 1, length, width);
}
