// The plan where cells are large enough for walls and symbols.
#include <math.h>

#include "base/random.h"
#include "ui/plan/outer_strips.h"
#include "ui/plan/plan.h"
#include "ui/plan/plan_fitted.h"
#include "ui/plan/plan_marks.h"
#include "ui/plan/plan_outlines.h"
#include "ui/plan/plan_picture.h"
#include "ui/plan/plan_round.h"
#include "ui/symbols/symbol_pen.h"

enum { MIN_GRID_CELL = 9, MIN_RIMMED_CELL = 8 };

// In cells. The picture has walls of its own, which a thin line leaves in view.
#define PICTURE_WALL_WIDTH 0.09
#define RIM_WIDTH 0.035 // in cells

#define MAT_GRID_OPACITY 0.55

static void visit_all(PlanCells *grid, void (*visit)(PlanCells *grid, Point at))
{
    Area window = grid->window;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            visit(grid, (Point){window.at.x + x, window.at.y + y});
        }
    }
}

static void read_cell(PlanCells *grid, Point at)
{
    const KnownLevel *known = &grid->known;
    if (known_is_explored(known, at) && (grid->plan->repeats || level_contains(known->level, at)) &&
        !(grid->strips && grid->strips[level_index(known->level, at)])) {
        Cell cell = known_cell(known, at);
        for (Direction side = NORTH; side <= WEST; side++) {
            cell_set_side(&cell, side, plan_grid_side(known, at, side));
        }
        grid->cells[plan_cells_index(grid, at)] = cell;
    }
}

static bool has_straight_wall(const PlanCells *grid, Point at, Direction side)
{
    return cell_side(plan_cells_get(grid, at), side) == SIDE_WALL &&
           !plan_cells_side_is_bent(grid, at, side);
}

// Whether a wall touches the quarter of a cell that lies between `side` and the next clockwise.
static bool quarter_is_by_wall(const PlanCells *grid, Point at, Direction side)
{
    Direction next = direction_turn(side, 1);
    Point diagonal = point_step(point_step(at, side), next);
    return has_straight_wall(grid, point_step(at, side), direction_opposite(side)) ||
           has_straight_wall(grid, point_step(at, next), direction_opposite(next)) ||
           (has_straight_wall(grid, diagonal, direction_opposite(side)) &&
            has_straight_wall(grid, diagonal, direction_opposite(next)));
}

static void hatch_cell(PlanCells *grid, Point at)
{
    if (grid->moves) {
        plan_round_hatch(grid, at);
    }
    Box cell = plan_cell_box(grid->plan, at);
    for (Direction side = NORTH; side <= WEST && !plan_cells_has(grid, at) && !grid->fitted;
         side++) {
        if (!quarter_is_by_wall(grid, at, side)) {
            continue;
        }
        bool east = side == NORTH || side == EAST;
        bool south = side == EAST || side == SOUTH;
        if (cell.width >= PLAN_MIN_HATCHED_CELL) {
            Point wrapped = level_wrap(grid->known.level, at);
            Symbol tuft =
                SYMBOL_HATCH_A + random_at(wrapped.x, wrapped.y, side) % SYMBOL_HATCH_COUNT;
            symbol_cache_draw(grid->cache, tuft, side, cell.x + (east - 0.5) * cell.width / 2,
                              cell.y + (south - 0.5) * cell.width / 2);
        } else {
            double half = floor(cell.width / 2);
            cairo_rectangle(grid->cr, cell.x + east * half, cell.y + south * half,
                            east ? cell.width - half : half, south ? cell.width - half : half);
        }
    }
}

static bool is_cut(const PlanCells *grid, Point at)
{
    int count = 0;
    return grid->fitted && level_stretches_at(grid->known.level, at, &count);
}

// Where a way leads on into the unknown, the floor fades out.
static void fade_frontier(PlanCells *grid, Point at)
{
    for (Direction side = NORTH; side <= WEST && plan_cells_has(grid, at); side++) {
        SideKind kind = cell_side(plan_cells_get(grid, at), side);
        if (kind != SIDE_WALL && kind != SIDE_OUTLINE &&
            !plan_cells_has(grid, point_step(at, side)) && !is_cut(grid, at) &&
            !is_cut(grid, point_step(at, side))) {
            Box cell = plan_cell_box(grid->plan, at);
            Point toward = direction_offset(side);
            paint_colour(grid->cr, colour_faded(COLOUR_PAPER, 0.3));
            for (int step = 1; step <= 3; step++) {
                double reach = round(cell.width * step / 5);
                cairo_rectangle(grid->cr, cell.x + toward.x * reach, cell.y + toward.y * reach,
                                cell.width, cell.height);
                cairo_fill(grid->cr);
            }
        }
    }
}

static bool is_square(const PlanCells *grid, Point at)
{
    return (grid->fitted ? plan_fitted_is_whole(grid, at) : plan_cells_has(grid, at)) &&
           !plan_cells_is_bent(grid, at) && !(grid->has_outlines && plan_outlines_cut(grid, at));
}

// A run of cells is one rectangle, which keeps SVG and PDF files small.
static void trace_floor(PlanCells *grid, Point at)
{
    if (plan_cells_is_bent(grid, at)) {
        plan_round_trace_floor(grid, at);
    } else if (grid->has_outlines && plan_outlines_cut(grid, at)) {
        plan_outlines_trace_floor(grid, at);
    } else if (is_square(grid, at) && !is_square(grid, point_step(at, WEST))) {
        Box run = plan_cell_box(grid->plan, at);
        while (is_square(grid, at = point_step(at, EAST))) {
            run.width += run.height;
        }
        cairo_rectangle(grid->cr, run.x, run.y, run.width, run.height);
    }
}

typedef bool EdgeTest(const PlanCells *grid, Point at, Direction side);

// Traces the line that starts on a cell's north or west side, for as far as the test holds.
static void trace_lines(const PlanCells *grid, Point at, EdgeTest *test, double width)
{
    Box cell = plan_cell_box(grid->plan, at);
    for (int across = 0; across <= 1; across++) {
        Direction side = across ? NORTH : WEST;
        Direction along = across ? EAST : SOUTH;
        if (!test(grid, at, side) || test(grid, point_step(at, direction_opposite(along)), side)) {
            continue;
        }
        double length = width;
        for (Point next = at; test(grid, next, side); next = point_step(next, along)) {
            length += cell.width;
        }
        cairo_rectangle(grid->cr, cell.x - floor(width / 2), cell.y - floor(width / 2),
                        across ? length : width, across ? width : length);
    }
}

static bool has_wall(const PlanCells *grid, Point at, Direction side)
{
    return plan_cells_edge(grid, at, side) == SIDE_WALL &&
           (!grid->moves || has_straight_wall(grid, at, side) ||
            has_straight_wall(grid, point_step(at, side), direction_opposite(side)));
}

static bool has_odd_shapes(const PlanCells *grid)
{
    return grid->moves || grid->has_outlines || grid->fitted;
}

static bool has_grid_line(const PlanCells *grid, Point at, Direction side)
{
    Point next = point_step(at, side);
    if (grid->fitted) {
        return area_contains(grid->window, at); // clipped to the floor
    }
    if (has_odd_shapes(grid)) {
        return plan_cells_has(grid, at) || plan_cells_has(grid, next); // clipped to the floor
    }
    return plan_cells_has(grid, at) && plan_cells_has(grid, next);
}

static void trace_grid(PlanCells *grid, Point at)
{
    trace_lines(grid, at, has_grid_line, ceil(grid->plan->cell / 64));
}

static void trace_walls(PlanCells *grid, Point at)
{
    trace_lines(grid, at, has_wall, grid->wall_width);
}

static void fill_all(PlanCells *grid, void (*trace)(PlanCells *grid, Point at), Colour colour)
{
    visit_all(grid, trace);
    paint_colour(grid->cr, colour);
    cairo_fill(grid->cr);
}

static void trace_all_floor(PlanCells *grid)
{
    visit_all(grid, trace_floor);
    if (grid->fitted) {
        plan_fitted_trace_floor(grid);
    }
}

static void draw_surroundings(PlanCells *grid)
{
    if (grid->fitted) {
        plan_fitted_hatch(grid);
    }
    fill_all(grid, hatch_cell, colour_faded(COLOUR_SEPIA, 0.55));
    visit_all(grid, fade_frontier);
}

// A pale rim keeps the lines legible where the picture is dark.
static void draw_picture_grid(PlanCells *grid)
{
    cairo_save(grid->cr);
    trace_all_floor(grid);
    cairo_clip(grid->cr);
    visit_all(grid, trace_grid);
    paint_colour(grid->cr, colour_faded(COLOUR_PAPER, 0.25));
    cairo_set_line_width(grid->cr, grid->plan->cell / 64);
    cairo_stroke_preserve(grid->cr);
    paint_colour(grid->cr, colour_faded(COLOUR_INK, MAT_GRID_OPACITY));
    cairo_fill(grid->cr);
    cairo_restore(grid->cr);
}

static void draw_paper_floor(PlanCells *grid)
{
    if (!paint_is_plain(grid->cr)) {
        draw_surroundings(grid);
    }
    cairo_save(grid->cr);
    trace_all_floor(grid);
    paint_colour(grid->cr, COLOUR_PAPER);
    cairo_fill_preserve(grid->cr);
    if (has_odd_shapes(grid)) {
        cairo_clip(grid->cr);
    }
    cairo_new_path(grid->cr);
    if (grid->plan->cell >= MIN_GRID_CELL) {
        fill_all(grid, trace_grid,
                 colour_faded(COLOUR_SEPIA, grid->plan->is_mat ? MAT_GRID_OPACITY : 0.22));
    }
    cairo_restore(grid->cr);
}

// A step is as wide as its cell, and so would reach through a wall that cuts that.
static void draw_drops(PlanCells *grid)
{
    cairo_save(grid->cr);
    if (grid->fitted) {
        trace_all_floor(grid);
        cairo_clip(grid->cr);
    }
    visit_all(grid, plan_marks_draw_drops);
    cairo_restore(grid->cr);
}

// A pale rim keeps the walls in the path legible where the picture is dark.
static void draw_rim(const PlanCells *grid, double width)
{
    if (grid->has_picture && grid->plan->cell >= MIN_RIMMED_CELL) {
        cairo_save(grid->cr);
        cairo_set_line_cap(grid->cr, CAIRO_LINE_CAP_ROUND);
        paint_colour(grid->cr, colour_faded(COLOUR_PAPER, 0.85));
        cairo_set_line_width(grid->cr, width + 2 * MAX(1, round(RIM_WIDTH * grid->plan->cell)));
        cairo_stroke_preserve(grid->cr);
        cairo_restore(grid->cr);
    }
}

static void trace_odd_walls(PlanCells *grid)
{
    visit_all(grid, plan_round_trace_walls);
    if (grid->fitted) {
        plan_fitted_trace_walls(grid);
    } else {
        visit_all(grid, plan_outlines_trace_walls);
    }
}

static void draw_walls(PlanCells *grid)
{
    if (!grid->fitted) {
        visit_all(grid, trace_walls);
        draw_rim(grid, 0);
        paint_colour(grid->cr, COLOUR_INK);
        cairo_fill(grid->cr);
    }
    if (!has_odd_shapes(grid)) {
        return;
    }
    cairo_save(grid->cr);
    // Straight walls of an odd width lie half a pixel off their lines, to cover whole pixels.
    double shift = fmod(grid->wall_width, 2) / 2;
    cairo_translate(grid->cr, shift, shift);
    trace_odd_walls(grid);
    draw_rim(grid, grid->wall_width);
    plan_cells_stroke(grid, grid->wall_width, COLOUR_INK);
    cairo_restore(grid->cr);
}

static void draw_all(PlanCells *grid)
{
    if (grid->has_picture) {
        trace_all_floor(grid);
        plan_picture_fill(grid->cr, grid->plan);
        if (grid->plan->is_mat) {
            draw_picture_grid(grid);
        }
    } else {
        draw_paper_floor(grid);
    }
    visit_all(grid, plan_marks_draw_contents);
    if (grid->known.level->cell_zones) {
        draw_drops(grid);
    }
    draw_walls(grid);
    if (grid->fitted) {
        plan_fitted_draw_portals(grid);
    }
    visit_all(grid, plan_marks_draw_edges);
    visit_all(grid, plan_marks_draw_fittings);
}

static SymbolSet read_and_draw(cairo_t *cr, const Plan *plan, void (*draw)(PlanCells *grid))
{
    KnownLevel known = plan_level(plan);
    bool has_zones = known.level->cell_zones;
    // A round room's wall and hatching reach past the next cell.
    Area window = plan_window(plan, has_zones ? 2 : 1);
    g_autofree Cell *cells = g_new0(Cell, (size_t)window.width * (size_t)window.height);
    g_auto(SymbolCache) cache = {cr, .size = (int)plan->cell};
    bool has_picture = plan_has_picture(plan);
    double wall_width = has_picture ? PICTURE_WALL_WIDTH : SYMBOL_WALL_WIDTH;
    int thinnest = has_picture && plan->cell >= MIN_RIMMED_CELL ? 2 : 1; // as wide as its rims
    g_autofree bool *strips =
        known.level->fitting && plan->reveal && !has_picture ? outer_strips_find(&known) : NULL;
    PlanCells grid = {.plan = plan,
                      .known = known,
                      .window = window,
                      .cells = cells,
                      .has_outlines = known.level->stretches->len > 0 && !known.level->fitting,
                      .strips = strips,
                      .has_picture = has_picture,
                      .cr = cr,
                      .cache = &cache,
                      .wall_width = MAX(thinnest, round(plan->cell * wall_width))};
    visit_all(&grid, read_cell);
    if (has_zones) {
        visit_all(&grid, plan_round_read);
    }
    grid.fitted = known.level->fitting ? plan_fitted_new(&grid) : NULL;
    draw(&grid);
    g_free(grid.moves);
    plan_fitted_free(grid.fitted);
    return cache.used;
}

SymbolSet plan_draw_symbols(cairo_t *cr, const Plan *plan)
{
    return read_and_draw(cr, plan, draw_all);
}

void plan_trace_floor(cairo_t *cr, const Plan *plan)
{
    read_and_draw(cr, plan, trace_all_floor);
}
