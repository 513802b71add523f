// The plan where cells are large enough for walls and symbols. It first copies the known cells of
// its window, and draws from that copy alone, so rock and unexplored floor look the same.
#include <math.h>

#include "base/random.h"
#include "ui/map/plan_window.h"
#include "ui/map/symbol_cache.h"

enum { MIN_HATCHED_CELL = 16, MIN_GRID_CELL = 9 };

typedef struct PlanCells {
    const Plan *plan;
    KnownLevel known;
    Area window;
    Cell *cells; // with their sides as the walker knows them; rock where nothing is known
    cairo_t *cr;
    SymbolCache *cache;
    double wall_width;
} PlanCells;

static Cell cell_at(const PlanCells *grid, Point at)
{
    Area window = grid->window;
    return area_contains(window, at)
               ? grid->cells[(at.y - window.at.y) * window.width + at.x - window.at.x]
               : (Cell){0};
}

static bool is_known(const PlanCells *grid, Point at)
{
    return cell_at(grid, at).floor != FLOOR_ROCK;
}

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
    if (known_is_explored(known, at) && (grid->plan->repeats || level_contains(known->level, at))) {
        Cell cell = known_cell(known, at);
        for (Direction side = NORTH; side <= WEST; side++) {
            cell_set_side(&cell, side, known_side(known, at, side));
        }
        Area window = grid->window;
        grid->cells[(at.y - window.at.y) * window.width + at.x - window.at.x] = cell;
    }
}

static bool is_walled(const PlanCells *grid, Point at, Direction side)
{
    return cell_side(cell_at(grid, at), side) == SIDE_WALL;
}

// Whether a wall touches the quarter of a cell that lies between `side` and the next clockwise.
static bool quarter_is_by_wall(const PlanCells *grid, Point at, Direction side)
{
    Direction next = direction_turn(side, 1);
    Point diagonal = point_step(point_step(at, side), next);
    return is_walled(grid, point_step(at, side), direction_opposite(side)) ||
           is_walled(grid, point_step(at, next), direction_opposite(next)) ||
           (is_walled(grid, diagonal, direction_opposite(side)) &&
            is_walled(grid, diagonal, direction_opposite(next)));
}

static void hatch_cell(PlanCells *grid, Point at)
{
    Box cell = plan_cell_box(grid->plan, at);
    for (Direction side = NORTH; side <= WEST && !is_known(grid, at); side++) {
        if (!quarter_is_by_wall(grid, at, side)) {
            continue;
        }
        bool east = side == NORTH || side == EAST;
        bool south = side == EAST || side == SOUTH;
        if (cell.width >= MIN_HATCHED_CELL) {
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

// Where a way leads on into the unknown, the floor fades out.
static void fade_frontier(PlanCells *grid, Point at)
{
    for (Direction side = NORTH; side <= WEST && is_known(grid, at); side++) {
        if (!is_walled(grid, at, side) && !is_known(grid, point_step(at, side))) {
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

// A run of cells is one rectangle, which keeps SVG and PDF files small.
static void trace_floor(PlanCells *grid, Point at)
{
    if (is_known(grid, at) && !is_known(grid, point_step(at, WEST))) {
        Box run = plan_cell_box(grid->plan, at);
        while (is_known(grid, at = point_step(at, EAST))) {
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

// What stands on an edge. Where its two faces differ, the higher rank is drawn.
static SideKind edge_kind(const PlanCells *grid, Point at, Direction side)
{
    SideKind near = cell_side(cell_at(grid, at), side);
    SideKind far = cell_side(cell_at(grid, point_step(at, side)), direction_opposite(side));
    return side_of_higher_rank(near, far);
}

static bool has_wall(const PlanCells *grid, Point at, Direction side)
{
    return edge_kind(grid, at, side) == SIDE_WALL;
}

static bool has_grid_line(const PlanCells *grid, Point at, Direction side)
{
    return is_known(grid, at) && is_known(grid, point_step(at, side));
}

static void trace_grid(PlanCells *grid, Point at)
{
    trace_lines(grid, at, has_grid_line, ceil(grid->plan->cell / 64));
}

static void trace_walls(PlanCells *grid, Point at)
{
    trace_lines(grid, at, has_wall, grid->wall_width);
}

// Puts a symbol on a cell, moved by half cells.
static void put(const PlanCells *grid, Symbol symbol, Direction facing, Point at, Point halves)
{
    Box cell = plan_cell_box(grid->plan, at);
    symbol_cache_draw(grid->cache, symbol, facing, cell.x + halves.x * cell.width / 2,
                      cell.y + halves.y * cell.height / 2);
}

static void draw_contents(PlanCells *grid, Point at)
{
    Cell cell = cell_at(grid, at);
    if (cell.floor != FLOOR_ROCK) {
        Point middle = {0, 0};
        put(grid, cell.dark ? SYMBOL_DARK : SYMBOL_NONE, NORTH, at, middle);
        put(grid, symbol_of_floor(cell.floor), floor_is_stairs(cell.floor) ? cell.facing : NORTH,
            at, middle);
        put(grid, symbol_of_side(cell.door), cell.facing, at, middle);
        put(grid, plan_load_symbol(&grid->known, at), NORTH, at, middle);
    }
}

static void draw_edges(PlanCells *grid, Point at)
{
    put(grid, symbol_of_side(edge_kind(grid, at, NORTH)), NORTH, at, direction_offset(NORTH));
    put(grid, symbol_of_side(edge_kind(grid, at, WEST)), WEST, at, direction_offset(WEST));
}

static void draw_fittings(PlanCells *grid, Point at)
{
    Cell cell = cell_at(grid, at);
    const Level *level = grid->known.level;
    for (Direction side = NORTH; side <= WEST; side++) {

        Cell beyond = cell_at(grid, point_step(at, side));
        if (cell.floor != FLOOR_ROCK && !SIDE_TRAITS[cell_side(cell, side)].solid &&
            SIDE_TRAITS[cell_side(beyond, direction_opposite(side))].solid) {
            put(grid, SYMBOL_ONE_WAY, side, at, direction_offset(side));
        }
    }
    int count = 0;
    const Prop *props = cell.has_prop ? level_props_at(level, at, &count) : NULL;
    for (int i = 0; i < count; i++) {
        int halves = PROP_TRAITS[props[i].kind].on_corner ? -1 : 0;
        put(grid, symbol_of_prop(props[i].kind), props[i].side, at, (Point){halves, halves});
    }
}

static void fill_all(PlanCells *grid, void (*trace)(PlanCells *grid, Point at), Colour colour)
{
    visit_all(grid, trace);
    paint_colour(grid->cr, colour);
    cairo_fill(grid->cr);
}

SymbolSet plan_draw_symbols(cairo_t *cr, const Plan *plan)
{
    Area window = plan_window(plan, 1);
    g_autofree Cell *cells = g_new0(Cell, (size_t)window.width * (size_t)window.height);
    g_auto(SymbolCache) cache = {cr, .size = (int)plan->cell};
    PlanCells grid = {plan,
                      plan_level(plan),
                      window,
                      cells,
                      cr,
                      &cache,
                      MAX(1, round(plan->cell * SYMBOL_WALL_WIDTH))};
    visit_all(&grid, read_cell);
    fill_all(&grid, hatch_cell, colour_faded(COLOUR_SEPIA, 0.55));
    visit_all(&grid, fade_frontier);
    fill_all(&grid, trace_floor, COLOUR_PAPER);
    if (plan->cell >= MIN_GRID_CELL) {
        fill_all(&grid, trace_grid, colour_faded(COLOUR_SEPIA, 0.22));
    }
    visit_all(&grid, draw_contents);
    fill_all(&grid, trace_walls, COLOUR_INK);
    visit_all(&grid, draw_edges);
    visit_all(&grid, draw_fittings);
    return cache.used;
}
