#include "ui/symbols/symbol_doors.h"

#include <math.h>

#include "ui/symbols/symbol_pen.h"

#define BAR_SPACING 0.22

void symbol_span_door(cairo_t *cr, double width)
{
    centred(cr, width, LEAF_THICKNESS);
    fill_and_ink(cr);
}

void symbol_span_locked(cairo_t *cr, double width)
{
    symbol_span_door(cr, width);
    circle(cr, 0, 0, 0.18);
    paint_colour(cr, COLOUR_GOLD);
    fill_and_ink(cr);
    circle(cr, 0, 0, 0.07);
    cairo_fill(cr);
}

void symbol_span_barred(cairo_t *cr, double width)
{
    symbol_span_door(cr, width);
    line(cr, -0.12, -0.26, -0.12, 0.26);
    line(cr, 0.12, -0.26, 0.12, 0.26);
    stroke(cr, 0.09);
}

void symbol_span_portcullis(cairo_t *cr, double width)
{
    int count = MAX(2, (int)lround(width / BAR_SPACING));
    for (int i = 0; i < count; i++) {
        circle(cr, (i - (count - 1) / 2.0) * BAR_SPACING, 0, 0.07);
    }
    cairo_fill(cr);
}

void symbol_span_secret(cairo_t *cr, double width)
{
    jambs_across(cr, width, MAX(0, width / 2 - 0.24), SYMBOL_WALL_WIDTH);
    cairo_move_to(cr, 0.15, -0.17);
    cairo_curve_to(cr, 0.02, -0.36, -0.36, -0.14, 0, 0);
    cairo_curve_to(cr, 0.36, 0.14, -0.02, 0.36, -0.15, 0.17);
    stroke(cr, 0.09);
}

void symbol_span_window(cairo_t *cr, double width)
{
    centred(cr, width, 0.2);
    fill_and_ink(cr);
    line(cr, -width / 2, 0, width / 2, 0);
    stroke(cr, PEN / 2);
}

void symbol_door(cairo_t *cr)
{
    jambs(cr, 0.2, SYMBOL_WALL_WIDTH);
    symbol_span_door(cr, LEAF_WIDTH);
}

void symbol_locked(cairo_t *cr)
{
    jambs(cr, 0.2, SYMBOL_WALL_WIDTH);
    symbol_span_locked(cr, LEAF_WIDTH);
}

void symbol_barred(cairo_t *cr)
{
    jambs(cr, 0.2, SYMBOL_WALL_WIDTH);
    symbol_span_barred(cr, LEAF_WIDTH);
}

void symbol_portcullis(cairo_t *cr)
{
    jambs(cr, 0.12, 0.2);
    symbol_span_portcullis(cr, LEAF_WIDTH);
}

void symbol_secret(cairo_t *cr)
{
    symbol_span_secret(cr, 1);
}

void symbol_window(cairo_t *cr)
{
    jambs(cr, 0.2, SYMBOL_WALL_WIDTH);
    symbol_span_window(cr, LEAF_WIDTH);
}
