// The one routine that draws a level from above, for the minimap, the automap and printed sheets.
// It sees the level through a Look, so it shows no more than the walker has found, and its work
// follows the pixels that it covers, whatever the size of the level.
#pragma once

#include "game/logbook.h"
#include "game/look.h"
#include "ui/symbol.h"

// Below this many pixels a cell there is no room for symbols, and cells are dots of colour.
enum { PLAN_MIN_INKED_CELL = 6 };

typedef struct Plan {
    const Game *game;
    const Logbook *logbook; // may be NULL
    int level;
    bool reveal;
    bool repeats;     // a wrapping level goes on past its edges
    bool omits_notes; // of the map, for a caller that numbers them
    Box box;          // what to cover, in whole pixels
    double cell;      // pixels a cell: a whole number, or less than 1
    double origin_x;  // where the level's top-left corner falls, in whole pixels
    double origin_y;
} Plan;

// Draws over whatever paper is there, and returns the symbols that it used.
SymbolSet plan_draw(cairo_t *cr, const Plan *plan);

// The symbols that plan_draw would use.
SymbolSet plan_symbols(const Plan *plan);

// Parchment, stained toward its edges.
void plan_draw_paper(cairo_t *cr, Box box);

// The smallest area that holds the known cells; of no size if there are none.
Area plan_known_area(const Plan *plan);

// The cells that reach into the box, and `margin` more all round.
Area plan_window(const Plan *plan, int margin);

// The largest size of cell, up to `largest`, at which an area fits a box.
double plan_fitting_cell(Area area, double width, double height, double largest);

bool plan_shows_note(const Plan *plan, const Note *note);

// A level's name, or the dungeon's title if that says more: "Level 1" of one says nothing.
const char *plan_level_title(const Dungeon *dungeon, int level);

static inline Look plan_look(const Plan *plan)
{
    return look_at_level(plan->game, plan->level, plan->reveal);
}

static inline Box plan_cell_box(const Plan *plan, Point at)
{
    return (Box){plan->origin_x + at.x * plan->cell, plan->origin_y + at.y * plan->cell, plan->cell,
                 plan->cell};
}

// What lies on a known cell's floor, if anything.
static inline Symbol plan_load_symbol(const Look *look, Point at)
{
    bool goal = look_cell(look, at).goal;
    if (look_has_crate(look, at)) {
        return goal ? SYMBOL_CRATE_PLACED : SYMBOL_CRATE;
    }
    return goal ? SYMBOL_GOAL : SYMBOL_NONE;
}

// For plan_draw alone: the cells themselves, with symbols or as dots.
SymbolSet plan_draw_inked(cairo_t *cr, const Plan *plan);
void plan_draw_dotted(cairo_t *cr, const Plan *plan);
