// The plan where cells are large enough for walls and symbols. It first surveys the known cells of
// its window, and then draws from the survey alone: rock and unexplored floor look the same.
#include <math.h>

#include "base/random.h"
#include "ui/plan.h"
#include "ui/stencil.h"

enum { MIN_HATCHED_CELL = 16, MIN_GRID_CELL = 9 };

typedef struct Survey {
    const Plan *plan;
    Look look;
    Area window;
    Cell *cells; // with their sides as they look; rock where nothing is known
    cairo_t *cr;
    Stencil *stencil;
    double wall_width;
} Survey;

static Cell surveyed(const Survey *survey, Point at)
{
    Area window = survey->window;
    return area_contains(window, at)
               ? survey->cells[(at.y - window.at.y) * window.width + at.x - window.at.x]
               : (Cell){0};
}

static bool is_known(const Survey *survey, Point at)
{
    return surveyed(survey, at).floor != FLOOR_ROCK;
}

static void visit_all(Survey *survey, void (*visit)(Survey *survey, Point at))
{
    Area window = survey->window;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            visit(survey, (Point){window.at.x + x, window.at.y + y});
        }
    }
}

static void survey_cell(Survey *survey, Point at)
{
    const Look *look = &survey->look;
    if (look_is_known(look, at) && (survey->plan->repeats || level_contains(look->level, at))) {
        Cell cell = look_cell(look, at);
        for (Direction side = NORTH; side <= WEST; side++) {
            cell_set_side(&cell, side, look_side(look, at, side));
        }
        Area window = survey->window;
        survey->cells[(at.y - window.at.y) * window.width + at.x - window.at.x] = cell;
    }
}

static bool is_walled(const Survey *survey, Point at, Direction side)
{
    return cell_side(surveyed(survey, at), side) == SIDE_WALL;
}

// Whether a wall touches the quarter of a cell that lies between `side` and the next clockwise.
static bool quarter_is_by_wall(const Survey *survey, Point at, Direction side)
{
    Direction next = direction_turn(side, 1);
    Point diagonal = point_step(point_step(at, side), next);
    return is_walled(survey, point_step(at, side), direction_opposite(side)) ||
           is_walled(survey, point_step(at, next), direction_opposite(next)) ||
           (is_walled(survey, diagonal, direction_opposite(side)) &&
            is_walled(survey, diagonal, direction_opposite(next)));
}

static void hatch_cell(Survey *survey, Point at)
{
    Box cell = plan_cell_box(survey->plan, at);
    for (Direction side = NORTH; side <= WEST && !is_known(survey, at); side++) {
        if (!quarter_is_by_wall(survey, at, side)) {
            continue;
        }
        bool east = side == NORTH || side == EAST;
        bool south = side == EAST || side == SOUTH;
        if (cell.width >= MIN_HATCHED_CELL) {
            Point wrapped = level_wrap(survey->look.level, at);
            Symbol tuft =
                SYMBOL_HATCH_A + random_at(wrapped.x, wrapped.y, side) % SYMBOL_HATCH_COUNT;
            stencil_put(survey->stencil, tuft, side, cell.x + (east - 0.5) * cell.width / 2,
                        cell.y + (south - 0.5) * cell.width / 2);
        } else {
            double half = floor(cell.width / 2);
            cairo_rectangle(survey->cr, cell.x + east * half, cell.y + south * half,
                            east ? cell.width - half : half, south ? cell.width - half : half);
        }
    }
}

// Where a way leads on into the unknown, the floor fades out.
static void fade_frontier(Survey *survey, Point at)
{
    for (Direction side = NORTH; side <= WEST && is_known(survey, at); side++) {
        if (!is_walled(survey, at, side) && !is_known(survey, point_step(at, side))) {
            Box cell = plan_cell_box(survey->plan, at);
            Point toward = direction_offset(side);
            paint_colour(survey->cr, colour_faded(COLOUR_PAPER, 0.3));
            for (int step = 1; step <= 3; step++) {
                double reach = round(cell.width * step / 5);
                cairo_rectangle(survey->cr, cell.x + toward.x * reach, cell.y + toward.y * reach,
                                cell.width, cell.height);
                cairo_fill(survey->cr);
            }
        }
    }
}

// A run of cells is one rectangle, which keeps SVG and PDF files small.
static void trace_floor(Survey *survey, Point at)
{
    if (is_known(survey, at) && !is_known(survey, point_step(at, WEST))) {
        Box run = plan_cell_box(survey->plan, at);
        while (is_known(survey, at = point_step(at, EAST))) {
            run.width += run.height;
        }
        cairo_rectangle(survey->cr, run.x, run.y, run.width, run.height);
    }
}

typedef bool EdgeTest(const Survey *survey, Point at, Direction side);

// Traces the line that starts on a cell's north or west side, for as far as the test holds.
static void trace_lines(const Survey *survey, Point at, EdgeTest *test, double width)
{
    Box cell = plan_cell_box(survey->plan, at);
    for (int across = 0; across <= 1; across++) {
        Direction side = across ? NORTH : WEST;
        Direction along = across ? EAST : SOUTH;
        if (!test(survey, at, side) ||
            test(survey, point_step(at, direction_opposite(along)), side)) {
            continue;
        }
        double length = width;
        for (Point next = at; test(survey, next, side); next = point_step(next, along)) {
            length += cell.width;
        }
        cairo_rectangle(survey->cr, cell.x - floor(width / 2), cell.y - floor(width / 2),
                        across ? length : width, across ? width : length);
    }
}

// What stands on an edge. Where its two faces differ, anything says more than a wall does.
static SideKind edge_kind(const Survey *survey, Point at, Direction side)
{
    SideKind near = cell_side(surveyed(survey, at), side);
    SideKind far = cell_side(surveyed(survey, point_step(at, side)), direction_opposite(side));
    return MAX(near, far);
}

static bool has_wall(const Survey *survey, Point at, Direction side)
{
    return edge_kind(survey, at, side) == SIDE_WALL;
}

static bool has_grid_line(const Survey *survey, Point at, Direction side)
{
    return is_known(survey, at) && is_known(survey, point_step(at, side));
}

static void trace_grid(Survey *survey, Point at)
{
    trace_lines(survey, at, has_grid_line, ceil(survey->plan->cell / 64));
}

static void trace_walls(Survey *survey, Point at)
{
    trace_lines(survey, at, has_wall, survey->wall_width);
}

// Puts a symbol on a cell, moved by half cells.
static void put(const Survey *survey, Symbol symbol, Direction facing, Point at, Point halves)
{
    Box cell = plan_cell_box(survey->plan, at);
    stencil_put(survey->stencil, symbol, facing, cell.x + halves.x * cell.width / 2,
                cell.y + halves.y * cell.height / 2);
}

static void draw_contents(Survey *survey, Point at)
{
    Cell cell = surveyed(survey, at);
    if (cell.floor != FLOOR_ROCK) {
        Point middle = {0, 0};
        put(survey, cell.dark ? SYMBOL_DARK : SYMBOL_NONE, NORTH, at, middle);
        put(survey, FLOOR_SYMBOLS[cell.floor], floor_is_stairs(cell.floor) ? cell.facing : NORTH,
            at, middle);
        put(survey, SIDE_SYMBOLS[cell.door], cell.facing, at, middle);
        put(survey, plan_load_symbol(&survey->look, at), NORTH, at, middle);
    }
}

static void draw_edges(Survey *survey, Point at)
{
    put(survey, SIDE_SYMBOLS[edge_kind(survey, at, NORTH)], NORTH, at, direction_offset(NORTH));
    put(survey, SIDE_SYMBOLS[edge_kind(survey, at, WEST)], WEST, at, direction_offset(WEST));
}

static void draw_fittings(Survey *survey, Point at)
{
    Cell cell = surveyed(survey, at);
    const Level *level = survey->look.level;
    for (Direction side = NORTH; side <= WEST; side++) {

        Cell beyond = surveyed(survey, point_step(at, side));
        if (cell.floor != FLOOR_ROCK && !SIDE_TRAITS[cell_side(cell, side)].solid &&
            SIDE_TRAITS[cell_side(beyond, direction_opposite(side))].solid) {
            put(survey, SYMBOL_ONE_WAY, side, at, direction_offset(side));
        }
        if (cell.has_prop &&
            level_has_prop(level, (Prop){level_wrap(level, at), PROP_TORCH, side})) {
            put(survey, SYMBOL_TORCH, side, at, (Point){0, 0});
        }
    }
    if (cell.has_prop && level_has_prop(level, (Prop){level_wrap(level, at), PROP_COLUMN, NORTH})) {
        put(survey, SYMBOL_PILLAR, NORTH, at, (Point){-1, -1});
    }
}

static void fill_all(Survey *survey, void (*trace)(Survey *survey, Point at), Colour colour)
{
    visit_all(survey, trace);
    paint_colour(survey->cr, colour);
    cairo_fill(survey->cr);
}

SymbolSet plan_draw_inked(cairo_t *cr, const Plan *plan)
{
    Area window = plan_window(plan, 1);
    g_autofree Cell *cells = g_new0(Cell, (size_t)window.width * (size_t)window.height);
    g_auto(Stencil) stencil = {cr, .size = (int)plan->cell};
    Survey survey = {plan,
                     plan_look(plan),
                     window,
                     cells,
                     cr,
                     &stencil,
                     MAX(1, round(plan->cell * SYMBOL_WALL_WIDTH))};
    visit_all(&survey, survey_cell);
    fill_all(&survey, hatch_cell, colour_faded(COLOUR_SEPIA, 0.55));
    visit_all(&survey, fade_frontier);
    fill_all(&survey, trace_floor, COLOUR_PAPER);
    if (plan->cell >= MIN_GRID_CELL) {
        fill_all(&survey, trace_grid, colour_faded(COLOUR_SEPIA, 0.22));
    }
    visit_all(&survey, draw_contents);
    fill_all(&survey, trace_walls, COLOUR_INK);
    visit_all(&survey, draw_edges);
    visit_all(&survey, draw_fittings);
    return stencil.used;
}
