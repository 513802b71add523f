#include "ui/plan/plan_round.h"

#include <math.h>

#include "base/random.h"
#include "game/known_corner.h"

void plan_round_read(PlanCells *grid, Point at)
{
    for (Direction corner = NORTH; corner <= WEST && plan_cells_has(grid, at); corner++) {
        Point move = known_corner_offset(&grid->known, at, corner);
        if (!move.x && !move.y) {
            continue;
        }
        if (!grid->moves) {
            grid->moves =
                g_new0(CornerMoves, (size_t)grid->window.width * (size_t)grid->window.height);
        }
        grid->moves[plan_cells_index(grid, at)].x[corner] = (int16_t)move.x;
        grid->moves[plan_cells_index(grid, at)].y[corner] = (int16_t)move.y;
    }
}

// A side runs clockwise from the corner with its own number.
static PlanPoint corner_spot(const PlanCells *grid, Point at, Direction corner)
{
    const CornerMoves *moves = &grid->moves[plan_cells_index(grid, at)];
    Box cell = plan_cell_box(grid->plan, at);
    double x = (corner == EAST || corner == SOUTH) + (double)moves->x[corner] / CORNER_UNITS;
    double y = (corner == SOUTH || corner == WEST) + (double)moves->y[corner] / CORNER_UNITS;
    return (PlanPoint){cell.x + x * cell.width, cell.y + y * cell.height};
}

static bool has_bent_wall(const PlanCells *grid, Point at, Direction side)
{
    return plan_cells_side_is_bent(grid, at, side) &&
           plan_cells_edge(grid, at, side) == SIDE_WALL &&
           cell_side(plan_cells_get(grid, at), side) == SIDE_WALL;
}

static double share_of_radius(Area room, PlanPoint centre, PlanPoint spot)
{
    return hypot((spot.x - centre.x) / room.width, (spot.y - centre.y) / room.height);
}

// Continues the path along a side. The wall of a round room bows out to follow the ellipse.
static void trace_side(const PlanCells *grid, Point at, Direction side)
{
    const Level *level = grid->known.level;
    PlanPoint from = corner_spot(grid, at, side);
    PlanPoint to = corner_spot(grid, at, direction_turn(side, 1));
    const Zone *round = level_zoning(level, at).round;
    Point wrapped = level_wrap(level, at);
    if (!round || round_contains(round->area, point_step(wrapped, side)) ||
        !has_bent_wall(grid, at, side)) {
        cairo_line_to(grid->cr, to.x, to.y);
        return;
    }
    Area room = round->area;
    Box first = plan_cell_box(grid->plan,
                              (Point){at.x - wrapped.x + room.at.x, at.y - wrapped.y + room.at.y});
    PlanPoint centre = {first.x + room.width * first.width / 2,
                        first.y + room.height * first.height / 2};
    PlanPoint middle = vec2d_lerp(from, to, 0.5);
    double ends = (share_of_radius(room, centre, from) + share_of_radius(room, centre, to)) / 2;
    // A parabola's control point lies twice as far out as its middle.
    PlanPoint control =
        vec2d_lerp(centre, middle, 2 * ends / share_of_radius(room, centre, middle) - 1);
    PlanPoint leaving = vec2d_lerp(from, control, 2.0 / 3);
    PlanPoint arriving = vec2d_lerp(to, control, 2.0 / 3);
    cairo_curve_to(grid->cr, leaving.x, leaving.y, arriving.x, arriving.y, to.x, to.y);
}

static void move_to_corner(const PlanCells *grid, Point at, Direction corner)
{
    PlanPoint spot = corner_spot(grid, at, corner);
    cairo_move_to(grid->cr, spot.x, spot.y);
}

void plan_round_trace_floor(const PlanCells *grid, Point at)
{
    move_to_corner(grid, at, NORTH);
    for (Direction side = NORTH; side <= WEST; side++) {
        trace_side(grid, at, side);
    }
    cairo_close_path(grid->cr);
}

void plan_round_trace_walls(PlanCells *grid, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        if (has_bent_wall(grid, at, side)) {
            move_to_corner(grid, at, side);
            trace_side(grid, at, side);
        }
    }
}

static void hatch_side(PlanCells *grid, Point at, Direction side)
{
    double cell = grid->plan->cell;
    PlanPoint from = corner_spot(grid, at, side);
    PlanPoint to = corner_spot(grid, at, direction_turn(side, 1));
    double length = hypot(to.x - from.x, to.y - from.y);
    PlanPoint out = {(to.y - from.y) / length * cell / 4, (from.x - to.x) / length * cell / 4};
    int count = MAX(1, (int)lround(length / cell * 2.2));
    for (int i = 0; i < count; i++) {
        PlanPoint spot = vec2d_lerp(from, to, (i + 0.5) / count);
        spot = (PlanPoint){spot.x + out.x, spot.y + out.y};
        if (cell < PLAN_MIN_HATCHED_CELL) {
            cairo_new_sub_path(grid->cr);
            cairo_arc(grid->cr, spot.x, spot.y, cell * 0.33, 0, 2 * G_PI);
            continue;
        }
        Point wrapped = level_wrap(grid->known.level, at);
        uint32_t chance = random_at(wrapped.x, wrapped.y, (int)side + DIRECTION_COUNT * i);
        symbol_cache_draw(grid->cache, SYMBOL_HATCH_A + chance % SYMBOL_HATCH_COUNT,
                          direction_turn(side, i), spot.x - cell / 2, spot.y - cell / 2);
    }
}

void plan_round_hatch(PlanCells *grid, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        if (has_bent_wall(grid, at, side) && !plan_cells_has(grid, point_step(at, side))) {
            hatch_side(grid, at, side);
        }
    }
}

void plan_round_put(const PlanCells *grid, Symbol symbol, Direction facing, Point at)
{
    Box cell = plan_cell_box(grid->plan, at);
    if (SYMBOLS[symbol].group != GROUP_GROUND) {
        PlanPoint middle = vec2d_lerp(
            vec2d_lerp(corner_spot(grid, at, NORTH), corner_spot(grid, at, SOUTH), 0.5),
            vec2d_lerp(corner_spot(grid, at, EAST), corner_spot(grid, at, WEST), 0.5), 0.5);
        symbol_cache_draw(grid->cache, symbol, facing, middle.x - cell.width / 2,
                          middle.y - cell.height / 2);
        return;
    }
    cairo_save(grid->cr);
    // A soft edge would show as a seam between two wet cells.
    cairo_set_antialias(grid->cr, CAIRO_ANTIALIAS_NONE);
    plan_round_trace_floor(grid, at);
    cairo_clip(grid->cr);
    cairo_set_antialias(grid->cr, CAIRO_ANTIALIAS_DEFAULT);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            symbol_cache_draw(grid->cache, symbol, facing, cell.x + x * cell.width,
                              cell.y + y * cell.height);
        }
    }
    cairo_restore(grid->cr);
}

void plan_round_put_on_side(const PlanCells *grid, Symbol symbol, Point at, Direction side,
                            double inset)
{
    if (symbol == SYMBOL_NONE) {
        return;
    }
    double cell = grid->plan->cell;
    PlanPoint from = corner_spot(grid, at, side);
    PlanPoint to = corner_spot(grid, at, direction_turn(side, 1));
    PlanPoint middle = vec2d_lerp(from, to, 0.5);
    cairo_save(grid->cr);
    cairo_translate(grid->cr, middle.x, middle.y);
    cairo_rotate(grid->cr, atan2(to.y - from.y, to.x - from.x));
    cairo_scale(grid->cr, hypot(to.x - from.x, to.y - from.y) / cell, 1);
    symbol_draw_tinted(grid->cr, symbol, NORTH, 0, inset * cell, cell, grid->cache->tint);
    cairo_restore(grid->cr);
    grid->cache->used |= (SymbolSet)1 << symbol;
}
