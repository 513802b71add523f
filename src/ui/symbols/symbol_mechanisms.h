// Draws the symbols of keys, triggers, gates and wires, for the table in symbol.c.
#pragma once

#include "dungeon/mechanisms/mechanisms.h"
#include "ui/widgets/paint.h"

void symbol_key(cairo_t *cr);
void symbol_lock(cairo_t *cr);
void symbol_keyhole(cairo_t *cr);
void symbol_keyhole_turned(cairo_t *cr);
void symbol_lever(cairo_t *cr);
void symbol_lever_pulled(cairo_t *cr);
void symbol_button(cairo_t *cr);
void symbol_plate(cairo_t *cr);
void symbol_plate_pressed(cairo_t *cr);
void symbol_plate_hidden(cairo_t *cr);
void symbol_open_door(cairo_t *cr);
void symbol_open_leaf(cairo_t *cr, double width); // the same without jambs
void symbol_trapdoor(cairo_t *cr);
void symbol_idle_teleporter(cairo_t *cr);

void symbol_wire_opens(cairo_t *cr);
void symbol_wire_closes(cairo_t *cr);
void symbol_wire_toggles(cairo_t *cr);
void symbol_wire_holds(cairo_t *cr);
void symbol_wire_blocks(cairo_t *cr);

// Strokes the path as a wire, with a head at its end that points along `angle`. The dashes and the
// head tell the actions apart without their colours.
void symbol_stroke_wire(cairo_t *cr, WireAction action, double pen, double angle);
