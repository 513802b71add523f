#include "ui/master/dashboard_shading.h"

#include <math.h>

#include "ui/plan/known_floor.h"
#include "ui/plan/plan_picture.h"

enum { LEAST_SHADED_PIXELS = 3 };

// Whether walls divide a cell, at a size where that shows.
static bool is_cut(const Plan *plan, Point at)
{
    const Level *level = plan_level(plan).level;
    int count = 0;
    if (level->fitting && plan->cell >= PLAN_MIN_SYMBOL_CELL) {
        level_stretches_at(level, at, &count);
    }
    return count > 0;
}

static void trace_known_floor(cairo_t *cr, const Plan *plan, const KnownLevel *known, Point at)
{
    KnownFloor floor;
    known_floor_find(&floor, known, NULL, at);
    Box cell = plan_cell_box(plan, at);
    for (const Polygon *piece = floor.pieces; piece < floor.pieces + floor.count; piece++) {
        cairo_new_sub_path(cr);
        for (int i = 0; i < piece->count; i++) {
            cairo_line_to(cr, cell.x + piece->corners[i].x * cell.width / OUTLINE_UNITS,
                          cell.y + piece->corners[i].y * cell.height / OUTLINE_UNITS);
        }
        cairo_close_path(cr);
    }
}

// Where cells are tiny, one stands for a square of them, so the work follows the pixels.
void dashboard_shade_unmapped(cairo_t *cr, const Plan *plan)
{
    KnownLevel whole = plan_level(plan);
    KnownLevel players = known_level(plan->game, plan->level, false);
    Area window = plan_window(plan, 0);
    int stride = (int)ceil(LEAST_SHADED_PIXELS / plan->cell);
    int right = window.at.x + window.width;
    for (int y = window.at.y; y < window.at.y + window.height; y += stride) {
        int run = 0;
        for (int x = window.at.x; x < right + stride; x += stride) {
            Point at = {x, y};
            bool is_in_pieces = x < right && is_cut(plan, at);
            if (is_in_pieces) { // the mapped pieces are traced twice, which cancels them
                trace_known_floor(cr, plan, &whole, at);
                trace_known_floor(cr, plan, &players, at);
            }
            if (x < right && !is_in_pieces && known_is_explored(&whole, at) &&
                !known_is_explored(&players, at)) {
                run += stride;
            } else if (run > 0) {
                Box end = plan_cell_box(plan, at);
                cairo_rectangle(cr, end.x - run * plan->cell, end.y, run * plan->cell,
                                stride * plan->cell);
                run = 0;
            }
        }
    }
    // Multiplying leaves the symbols most of their colour. A picture may be dark already.
    bool is_paper = !plan_has_picture(plan);
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(cr, is_paper ? CAIRO_OPERATOR_MULTIPLY : CAIRO_OPERATOR_OVER);
    paint_colour(cr, is_paper ? COLOUR_UNMAPPED_PAPER : COLOUR_UNMAPPED);
    cairo_fill(cr);
    cairo_restore(cr);
}

void dashboard_shade_sight(cairo_t *cr, const Plan *plan)
{
    g_autoptr(GArray) cells = master_cells_in_sight(plan->game);
    KnownLevel players = known_level(plan->game, plan->level, false);
    for (guint i = 0; i < cells->len; i++) {
        Point at = g_array_index(cells, Point, i);
        Box cell = plan_cell_box(plan, at);
        if (is_cut(plan, at)) {
            trace_known_floor(cr, plan, &players, at);
        } else {
            cairo_rectangle(cr, cell.x, cell.y, cell.width, cell.height);
        }
    }
    cairo_save(cr);
    cairo_set_operator(cr, plan_has_picture(plan) ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_MULTIPLY);
    paint_colour(cr, colour_faded(COLOUR_SIGHT, plan_has_picture(plan) ? 0.6 : 1));
    cairo_fill(cr);
    cairo_restore(cr);
}
