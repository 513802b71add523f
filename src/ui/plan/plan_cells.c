#include "ui/plan/plan_cells.h"

void plan_cells_line_to(const PlanCells *grid, Point at, Vec2d point)
{
    Box cell = plan_cell_box(grid->plan, at);
    cairo_line_to(grid->cr, cell.x + point.x * cell.width / OUTLINE_UNITS,
                  cell.y + point.y * cell.height / OUTLINE_UNITS);
}

void plan_cells_trace_polygon(const PlanCells *grid, Point at, const Polygon *polygon)
{
    cairo_new_sub_path(grid->cr);
    for (int i = 0; i < polygon->count; i++) {
        plan_cells_line_to(grid, at, polygon->corners[i]);
    }
    cairo_close_path(grid->cr);
}

void plan_cells_stroke(const PlanCells *grid, double width, Colour colour)
{
    cairo_save(grid->cr);
    paint_colour(grid->cr, colour);
    cairo_set_line_width(grid->cr, width);
    cairo_set_line_cap(grid->cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(grid->cr);
    cairo_restore(grid->cr);
}
