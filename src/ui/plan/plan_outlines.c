#include "ui/plan/plan_outlines.h"

// Finds the middle of the explored cell from which this cell's walls are seen.
static bool find_viewpoint(const PlanCells *grid, Point at, Vec2d *eye)
{
    // A little east and less south, so that a wall through a middle leaves it where the rules do.
    *eye = (Vec2d){OUTLINE_UNITS / 2.0 + 1e-3, OUTLINE_UNITS / 2.0 + 1e-7};
    if (plan_cells_has(grid, at)) {
        return true;
    }
    bool is_shown = grid->plan->repeats || level_contains(grid->known.level, at);
    for (Direction side = NORTH; side <= WEST && is_shown; side++) {
        Cell beyond = plan_cells_get(grid, point_step(at, side));
        if (cell_side(beyond, direction_opposite(side)) == SIDE_OUTLINE) {
            eye->x += direction_offset(side).x * OUTLINE_UNITS;
            eye->y += direction_offset(side).y * OUTLINE_UNITS;
            return true;
        }
    }
    return false;
}

bool plan_outlines_cut(const PlanCells *grid, Point at)
{
    bool divides = false;
    for (Direction side = NORTH; side <= WEST; side++) {
        Point next = point_step(at, side);
        divides |=
            plan_cells_has(grid, at) != plan_cells_has(grid, next) &&
            (cell_side(plan_cells_get(grid, at), side) == SIDE_OUTLINE ||
             cell_side(plan_cells_get(grid, next), direction_opposite(side)) == SIDE_OUTLINE);
    }
    int count = 0;
    return divides && level_stretches_at(grid->known.level, at, &count);
}

void plan_outlines_trace_floor(const PlanCells *grid, Point at)
{
    Vec2d eye;
    if (!find_viewpoint(grid, at, &eye)) {
        return;
    }
    Polygon floor = POLYGON_CELL;
    int count = 0;
    const Stretch *stretches = level_stretches_at(grid->known.level, at, &count);
    for (int i = 0; i < count; i++) {
        LineSegment line = {stretches[i].from, stretches[i].to};
        floor = polygon_clip(&floor, line, polygon_side(line, eye) > 0 ? 1 : -1);
    }
    plan_cells_trace_polygon(grid, at, &floor);
}

void plan_outlines_trace_walls(PlanCells *grid, Point at)
{
    Vec2d eye;
    int count = 0;
    const Stretch *stretches =
        find_viewpoint(grid, at, &eye) ? level_stretches_at(grid->known.level, at, &count) : NULL;
    for (int i = 0; i < count; i++) {
        cairo_new_sub_path(grid->cr);
        plan_cells_line_to(grid, at, (Vec2d){stretches[i].from.x, stretches[i].from.y});
        plan_cells_line_to(grid, at, (Vec2d){stretches[i].to.x, stretches[i].to.y});
    }
}
