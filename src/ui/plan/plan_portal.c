#include "ui/plan/plan_portal.h"

#include "dungeon/fit/fitting.h"
#include "ui/symbols/known_symbols.h"
#include "ui/symbols/symbol_doors.h"
#include "ui/symbols/symbol_mechanisms.h"
#include "ui/symbols/symbol_pen.h"

#define RIM 0.09 // in cells
enum { LEGIBLE_CELL = 22 };

static void draw_span(cairo_t *cr, Symbol symbol, double width, double rim)
{
    static void (*const SPANS[SYMBOL_COUNT])(cairo_t * cr, double width) = {
        [SYMBOL_SIDES + SIDE_DOOR] = symbol_span_door,
        [SYMBOL_SIDES + SIDE_LOCKED] = symbol_span_locked,
        [SYMBOL_SIDES + SIDE_BARRED] = symbol_span_barred,
        [SYMBOL_SIDES + SIDE_PORTCULLIS] = symbol_span_portcullis,
        [SYMBOL_SIDES + SIDE_SECRET] = symbol_span_secret,
        [SYMBOL_SIDES + SIDE_WINDOW] = symbol_span_window,
        [SYMBOL_OPEN_DOOR] = symbol_open_leaf,
    };
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    // A pale ground sets any symbol off from a picture, and hides the door that is painted there.
    if (rim > 0) {
        centred(cr, width + 2 * rim, LEAF_THICKNESS + 2 * rim);
        paint_colour(cr, COLOUR_PAPER);
        cairo_fill_preserve(cr);
        paint_colour(cr, COLOUR_INK);
        stroke(cr, PEN / 2);
    }
    paint_colour(cr, SYMBOLS[symbol].colour);
    (SPANS[symbol] ? SPANS[symbol] : symbol_span_door)(cr, width);
}

void plan_portal_draw(const PlanCells *grid, int index)
{
    const Plan *plan = grid->plan;
    const Portal *portal = level_portal(grid->known.level, index);
    DoorSymbol door = known_portal_symbol(&grid->known, index);
    Point way = point_sub(portal->to, portal->from);
    Box middle = plan_portal_box(plan, index);
    // Among the details of a picture, a symbol as slight as its small cell would be lost.
    double size =
        grid->has_picture ? MAX(plan->cell, MIN(2 * plan->cell, LEGIBLE_CELL)) : plan->cell;
    cairo_save(grid->cr);
    cairo_translate(grid->cr, middle.x + middle.width / 2, middle.y + middle.height / 2);
    cairo_rotate(grid->cr, atan2(way.y, way.x));
    cairo_scale(grid->cr, size, size);
    draw_span(grid->cr, door.symbol, hypot(way.x, way.y) / OUTLINE_UNITS * plan->cell / size,
              grid->has_picture ? RIM : 0);
    cairo_restore(grid->cr);
    grid->cache->used |= (SymbolSet)1 << door.symbol;
    if (door.lock) {
        grid->cache->tint = symbol_key_tint(door.lock);
        symbol_cache_draw(grid->cache, SYMBOL_LOCK, NORTH, middle.x, middle.y);
        grid->cache->tint = 0;
    }
}
