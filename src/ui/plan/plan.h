// The one routine that draws a level from above, for the minimap, the automap and printed sheets.
// It sees the level through a KnownLevel, so it shows no more than the walker has found, and its
// work follows the pixels that it covers, whatever the size of the level.
#pragma once

#include "ui/plan/plan_window.h"

// Draws over whatever paper is there, and returns the symbols that it used.
SymbolSet plan_draw(cairo_t *cr, const Plan *plan);

// Adds the known floor to the path, as shapes that do not overlap.
void plan_trace_floor(cairo_t *cr, const Plan *plan);

// The symbols that plan_draw would use.
SymbolSet plan_symbols(const Plan *plan);

// Parchment, stained toward its edges.
void plan_draw_paper(cairo_t *cr, Box box);

// The smallest area that holds the known cells; of no size if there are none.
Area plan_known_area(const Plan *plan);

// The largest size of cell, up to `largest`, at which an area fits a box.
double plan_fitting_cell(Area area, double width, double height, double largest);

// A level's name, or the dungeon's title if that says more: "Level 1" of one says nothing.
const char *plan_level_title(const Dungeon *dungeon, int level);
