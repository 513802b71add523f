#include "ui/map/plan_outlines.h"

enum { MAX_CORNERS = 4 + CELL_MAX_STRETCHES };

// In OUTLINE_UNITS from the cell's north-west corner.
typedef struct Vertex {
    double x;
    double y;
} Vertex;

typedef struct Polygon {
    Vertex corners[MAX_CORNERS];
    int count;
} Polygon;

// Finds the middle of the explored cell from which this cell's walls are seen.
static bool find_viewpoint(const PlanCells *grid, Point at, Vertex *eye)
{
    // A little east and less south, so that a wall through a middle leaves it where the rules do.
    *eye = (Vertex){OUTLINE_UNITS / 2.0 + 1e-3, OUTLINE_UNITS / 2.0 + 1e-7};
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

static double side_of(const Stretch *stretch, Vertex vertex)
{
    return (stretch->to.x - stretch->from.x) * (vertex.y - stretch->from.y) -
           (stretch->to.y - stretch->from.y) * (vertex.x - stretch->from.x);
}

static void add_corner(Polygon *polygon, Vertex corner)
{
    if (polygon->count < MAX_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

// Keeps the part on the eye's side of the stretch's line.
static Polygon clip(const Polygon *polygon, const Stretch *stretch, Vertex eye)
{
    Polygon kept = {0};
    double sign = side_of(stretch, eye) > 0 ? 1 : -1;
    for (int i = 0; i < polygon->count; i++) {
        Vertex a = polygon->corners[i];
        Vertex b = polygon->corners[(i + 1) % polygon->count];
        double from = sign * side_of(stretch, a);
        double to = sign * side_of(stretch, b);
        if (from >= 0) {
            add_corner(&kept, a);
        }
        if (from * to < 0) {
            double share = from / (from - to);
            add_corner(&kept, (Vertex){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share});
        }
    }
    return kept;
}

static void line_to(const PlanCells *grid, Point at, Vertex vertex)
{
    Box cell = plan_cell_box(grid->plan, at);
    cairo_line_to(grid->cr, cell.x + vertex.x * cell.width / OUTLINE_UNITS,
                  cell.y + vertex.y * cell.height / OUTLINE_UNITS);
}

void plan_outlines_trace_floor(const PlanCells *grid, Point at)
{
    Vertex eye;
    if (!find_viewpoint(grid, at, &eye)) {
        return;
    }
    Polygon floor = {
        {{0, 0}, {OUTLINE_UNITS, 0}, {OUTLINE_UNITS, OUTLINE_UNITS}, {0, OUTLINE_UNITS}}, 4};
    int count = 0;
    const Stretch *stretches = level_stretches_at(grid->known.level, at, &count);
    for (int i = 0; i < count; i++) {
        floor = clip(&floor, &stretches[i], eye);
    }
    cairo_new_sub_path(grid->cr);
    for (int i = 0; i < floor.count; i++) {
        line_to(grid, at, floor.corners[i]);
    }
    cairo_close_path(grid->cr);
}

void plan_outlines_trace_walls(PlanCells *grid, Point at)
{
    Vertex eye;
    int count = 0;
    const Stretch *stretches =
        find_viewpoint(grid, at, &eye) ? level_stretches_at(grid->known.level, at, &count) : NULL;
    for (int i = 0; i < count; i++) {
        cairo_new_sub_path(grid->cr);
        line_to(grid, at, (Vertex){stretches[i].from.x, stretches[i].from.y});
        line_to(grid, at, (Vertex){stretches[i].to.x, stretches[i].to.y});
    }
}
