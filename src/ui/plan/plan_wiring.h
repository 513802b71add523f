// Draws a level's wiring over its plan: a line for each wire, and a tag for each key, each lock and
// each wire that leaves the level. It tells secrets, so it is for --reveal.
#pragma once

#include "ui/plan/plan_window.h"

// Past this many in view, no more wires are drawn: they could not be followed.
enum { PLAN_MAX_WIRES = 400 };

// Returns the symbols of the wires that it drew.
SymbolSet plan_draw_wiring(cairo_t *cr, const Plan *plan);
