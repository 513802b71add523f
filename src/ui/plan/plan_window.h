// Which part of a level a plan shows, and where.
#pragma once

#include "base/vec2d.h"
#include "game/known_level.h"
#include "game/save/logbook.h"
#include "ui/symbols/symbol.h"

// Below this many pixels a cell there is no room for symbols, and cells are dots of colour.
enum { PLAN_MIN_SYMBOL_CELL = 6 };

typedef Vec2d PlanPoint; // in the units of the surface that the plan is drawn on

typedef struct Plan {
    const Game *game;
    const Logbook *logbook; // may be NULL
    int level;
    bool reveal;
    bool repeats;      // a wrapping level goes on past its edges
    bool omits_notes;  // of the map, for a caller that numbers them
    bool omits_wiring; // which `reveal` would draw
    bool omits_walker; // for a caller that keeps the plan while the walker moves
    bool opens_doors;  // every open door is drawn so, and not only those with a gate
    Box box;           // what to cover, in whole pixels
    double cell;       // pixels a cell: a whole number, or less than 1
    double origin_x;   // where the level's top-left corner falls, in whole pixels
    double origin_y;
    bool omits_picture;
    bool is_mat; // for miniatures: no walker, and a bold grid that also runs over a picture
    double embedded_cell; // pixels a cell that an SVG or PDF file needs of a picture; 0 for usual
} Plan;

// The cells that reach into the box, and `margin` more all round.
Area plan_window(const Plan *plan, int margin);

static inline KnownLevel plan_level(const Plan *plan)
{
    return known_level(plan->game, plan->level, plan->reveal);
}

static inline bool plan_wants_picture(const Plan *plan)
{
    return plan_level(plan).level->picture.pixels && !plan->omits_picture;
}

static inline Box plan_cell_box(const Plan *plan, Point at)
{
    return (Box){plan->origin_x + at.x * plan->cell, plan->origin_y + at.y * plan->cell, plan->cell,
                 plan->cell};
}

// Sets the origin so that a point of the level, in cells, is in the middle of the box.
void plan_centre_on(Plan *plan, double x, double y);

// The next size of cell in or out: a whole number of pixels, or 1/2, 1/4 and so on.
double plan_zoomed_cell(double cell, bool inward);

// The cell under a pixel, which may lie outside the level. Where a wall cuts a cell, each side
// belongs to the cell from which it is reached.
Point plan_cell_under(const Plan *plan, double pixel_x, double pixel_y);

// A box of a cell's size round the place where the walker stands in it, once it is explored.
Box plan_stand_box(const Plan *plan, Point at);

// The same round the middle of a door or window.
Box plan_portal_box(const Plan *plan, int portal);

// As known_side, but SIDE_OUTLINE for a door or window that is drawn where it stands instead.
SideKind plan_grid_side(const KnownLevel *known, Point at, Direction side);

// What lies on a known cell's floor, if anything.
static inline Symbol plan_load_symbol(const KnownLevel *known, Point at)
{
    bool goal = known_cell(known, at).goal;
    if (known_has_crate(known, at)) {
        return goal ? SYMBOL_CRATE_PLACED : SYMBOL_CRATE;
    }
    return goal ? SYMBOL_GOAL : SYMBOL_NONE;
}

bool plan_shows_note(const Plan *plan, const Note *note);

// Whether a symbol takes up a cell, so that whatever is drawn over the plan should keep off it.
bool plan_cell_is_busy(const Plan *plan, Point at);

// SYMBOL_STEP or SYMBOL_LEDGE, if the floor changes height between an explored cell and the next,
// and both are seen to meet there.
Symbol plan_rise_symbol(const KnownLevel *known, Point at, Direction side);

// For plan_draw alone: the cells themselves, with symbols or as dots.
SymbolSet plan_draw_symbols(cairo_t *cr, const Plan *plan);
void plan_draw_pixels(cairo_t *cr, const Plan *plan);
