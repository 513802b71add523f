// The symbols of doors and windows, which can be drawn at any width.
#pragma once

#include "ui/widgets/paint.h"

// For the table of symbols: one cell wide, between jambs.
void symbol_door(cairo_t *cr);
void symbol_locked(cairo_t *cr);
void symbol_barred(cairo_t *cr);
void symbol_portcullis(cairo_t *cr);
void symbol_secret(cairo_t *cr);
void symbol_window(cairo_t *cr);

// The same across an opening that is `width` cells wide, in a wall that runs along y = 0.
void symbol_span_door(cairo_t *cr, double width);
void symbol_span_locked(cairo_t *cr, double width);
void symbol_span_barred(cairo_t *cr, double width);
void symbol_span_portcullis(cairo_t *cr, double width);
void symbol_span_secret(cairo_t *cr, double width);
void symbol_span_window(cairo_t *cr, double width);
