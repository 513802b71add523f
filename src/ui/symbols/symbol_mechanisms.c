#include "ui/symbols/symbol_mechanisms.h"

#include "ui/symbols/symbol_pen.h"

static void dash(cairo_t *cr, double on, double off)
{
    cairo_set_dash(cr, (const double[]){on, off}, 2, 0);
}

// Strokes in the source with an edge of ink, so that a pale colour shows on paper.
static void stroke_edged(cairo_t *cr, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_save(cr);
    paint_colour(cr, COLOUR_INK);
    cairo_set_line_width(cr, width + 1.5 * PEN);
    cairo_stroke_preserve(cr);
    cairo_restore(cr);
    stroke(cr, width);
}

void symbol_key(cairo_t *cr)
{
    cairo_rotate(cr, G_PI_4);
    circle(cr, -0.24, 0, 0.14);
    line(cr, -0.1, 0, 0.38, 0);
    line(cr, 0.19, 0, 0.19, 0.13);
    line(cr, 0.35, 0, 0.35, 0.16);
    stroke_edged(cr, 0.1);
}

// Fills with the source.
static void slot(cairo_t *cr, double y)
{
    circle(cr, 0, y - 0.03, 0.055);
    cairo_fill(cr);
    line(cr, 0, y, 0, y + 0.1);
    stroke(cr, PEN);
}

void symbol_lock(cairo_t *cr)
{
    cairo_arc(cr, 0, -0.1, 0.14, G_PI, 0);
    stroke_edged(cr, 0.05);
    cairo_rectangle(cr, -0.23, -0.09, 0.46, 0.35);
    fill_and_ink(cr);
    slot(cr, 0.07);
}

// What is on a wall hangs from the north edge.
static void escutcheon(cairo_t *cr)
{
    cairo_move_to(cr, 0.2, -0.46);
    cairo_arc(cr, 0, -0.22, 0.2, 0, G_PI);
    cairo_line_to(cr, -0.2, -0.46);
    cairo_close_path(cr);
    fill_and_ink(cr);
}

void symbol_keyhole(cairo_t *cr)
{
    escutcheon(cr);
    slot(cr, -0.26);
}

void symbol_keyhole_turned(cairo_t *cr)
{
    escutcheon(cr);
    cairo_translate(cr, 0, -0.24);
    cairo_rotate(cr, G_PI_2);
    slot(cr, 0);
}

static void lever(cairo_t *cr, double lean)
{
    cairo_save(cr);
    paint_colour(cr, COLOUR_INK);
    cairo_arc(cr, 0, -0.46, 0.17, 0, G_PI);
    cairo_fill(cr);
    line(cr, 0, -0.42, lean, -0.08);
    stroke(cr, 0.08);
    cairo_restore(cr);
    circle(cr, lean, -0.08, 0.12);
    fill_and_ink(cr);
}

void symbol_lever(cairo_t *cr)
{
    lever(cr, -0.22);
}

void symbol_lever_pulled(cairo_t *cr)
{
    lever(cr, 0.22);
}

void symbol_button(cairo_t *cr)
{
    cairo_arc(cr, 0, -0.34, 0.16, 0, G_PI);
    fill_and_ink(cr);
    cairo_rectangle(cr, -0.26, -0.46, 0.52, 0.13);
    cairo_fill(cr);
}

// Wider than a crate, so that it shows round one.
static void plate(cairo_t *cr)
{
    centred(cr, 0.8, 0.8);
    fill_and_ink(cr);
}

void symbol_plate(cairo_t *cr)
{
    plate(cr);
    circle(cr, 0, 0, 0.2);
    stroke(cr, PEN);
}

void symbol_plate_pressed(cairo_t *cr)
{
    plate(cr);
    circle(cr, 0, 0, 0.2);
    cairo_fill(cr);
}

void symbol_plate_hidden(cairo_t *cr)
{
    circle(cr, 0, 0, 0.2);
    stroke(cr, PEN);
    dash(cr, 0.12, 0.08);
    centred(cr, 0.8, 0.8);
    stroke(cr, PEN);
}

void symbol_open_leaf(cairo_t *cr, double width)
{
    dash(cr, 0.07, 0.05);
    centred(cr, width, LEAF_THICKNESS);
    stroke(cr, 0.04);
}

void symbol_open_door(cairo_t *cr)
{
    jambs(cr, 0.2, 0.2);
    symbol_open_leaf(cr, LEAF_WIDTH);
}

void symbol_trapdoor(cairo_t *cr)
{
    centred(cr, 0.7, 0.7);
    fill_and_ink(cr);
    line(cr, 0, -0.35, 0, 0.35);
    for (int i = 0; i < 4; i++) {
        double x = i % 2 ? 0.35 : -0.35;
        double y = i < 2 ? 0.18 : -0.18;
        line(cr, x, y, 0.45 * x, y);
    }
    stroke(cr, PEN);
}

void symbol_idle_teleporter(cairo_t *cr)
{
    circle(cr, 0, 0, 0.1);
    stroke(cr, PEN);
    dash(cr, 0.13, 0.09);
    circle(cr, 0, 0, 0.35);
    stroke(cr, 0.06);
}

// In pens, with the tip at the origin: an arrow opens, a bar shuts, and a diamond does either.
static void trace_head(cairo_t *cr, WireAction action)
{
    if (action == WIRE_CLOSES || action == WIRE_BLOCKS) {
        centred(cr, 1.8, 5.5);
        return;
    }
    line(cr, -3, -2.3, 1.5, 0);
    cairo_line_to(cr, -3, 2.3);
    if (action == WIRE_TOGGLES) {
        cairo_line_to(cr, -6.5, 0);
    }
}

void symbol_stroke_wire(cairo_t *cr, WireAction action, double pen, double angle)
{
    double x = 0;
    double y = 0;
    cairo_get_current_point(cr, &x, &y);
    cairo_save(cr);
    if (wire_is_continuous(action)) {
        dash(cr, 2.6 * pen, 1.6 * pen);
    }
    stroke(cr, pen);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, pen, pen);
    trace_head(cr, action);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void sample_wire(cairo_t *cr, WireAction action)
{
    line(cr, -0.44, 0, 0.33, 0);
    symbol_stroke_wire(cr, action, 0.07, 0);
}

void symbol_wire_opens(cairo_t *cr)
{
    sample_wire(cr, WIRE_OPENS);
}

void symbol_wire_closes(cairo_t *cr)
{
    sample_wire(cr, WIRE_CLOSES);
}

void symbol_wire_toggles(cairo_t *cr)
{
    sample_wire(cr, WIRE_TOGGLES);
}

void symbol_wire_holds(cairo_t *cr)
{
    sample_wire(cr, WIRE_HOLDS);
}

void symbol_wire_blocks(cairo_t *cr)
{
    sample_wire(cr, WIRE_BLOCKS);
}
