// The copy of the known cells that a plan with symbols is drawn from, so that rock and unexplored
// floor look the same.
#pragma once

#include "ui/plan/plan_window.h"
#include "ui/plan/polygon.h"
#include "ui/symbols/symbol_cache.h"

enum { PLAN_MIN_HATCHED_CELL = 16 };

// How far each corner of a cell moves in a round room; see known_corner.h.
typedef struct CornerMoves {
    int16_t x[DIRECTION_COUNT];
    int16_t y[DIRECTION_COUNT];
} CornerMoves;

typedef struct PlanFitted PlanFitted;

typedef struct PlanCells {
    const Plan *plan;
    KnownLevel known;
    Area window;
    Cell *cells;        // with their sides as the walker knows them; rock where nothing is known
    CornerMoves *moves; // NULL if no corner in the window moves
    bool has_outlines;  // whether the level has `wall:` lines, and is not fitted
    PlanFitted *fitted; // NULL unless the level is fitted
    const bool *strips; // see outer_strips.h; NULL unless a fitted level is revealed
    bool has_picture;   // which is then drawn for the floor
    cairo_t *cr;
    SymbolCache *cache;
    double wall_width;
} PlanCells;

static inline size_t plan_cells_index(const PlanCells *grid, Point at)
{
    Area window = grid->window;
    return (size_t)(at.y - window.at.y) * (size_t)window.width + (size_t)(at.x - window.at.x);
}

static inline Cell plan_cells_get(const PlanCells *grid, Point at)
{
    return area_contains(grid->window, at) ? grid->cells[plan_cells_index(grid, at)] : (Cell){0};
}

static inline bool plan_cells_has(const PlanCells *grid, Point at)
{
    return plan_cells_get(grid, at).floor != FLOOR_ROCK;
}

// What stands on an edge. Where its two faces differ, the higher rank is drawn.
static inline SideKind plan_cells_edge(const PlanCells *grid, Point at, Direction side)
{
    SideKind near = cell_side(plan_cells_get(grid, at), side);
    SideKind far = cell_side(plan_cells_get(grid, point_step(at, side)), direction_opposite(side));
    return side_of_higher_rank(near, far);
}

// Whether either end of a cell's side has moved.
static inline bool plan_cells_side_is_bent(const PlanCells *grid, Point at, Direction side)
{
    if (!grid->moves || !area_contains(grid->window, at)) {
        return false;
    }
    const CornerMoves *moves = &grid->moves[plan_cells_index(grid, at)];
    Direction next = direction_turn(side, 1);
    return moves->x[side] || moves->y[side] || moves->x[next] || moves->y[next];
}

static inline bool plan_cells_is_bent(const PlanCells *grid, Point at)
{
    return plan_cells_side_is_bent(grid, at, NORTH) || plan_cells_side_is_bent(grid, at, SOUTH);
}

// `point` is from the cell's north-west corner.
void plan_cells_line_to(const PlanCells *grid, Point at, Vec2d point);
void plan_cells_trace_polygon(const PlanCells *grid, Point at, const Polygon *polygon);

// Strokes the path with round ends. The width is in pixels.
void plan_cells_stroke(const PlanCells *grid, double width, Colour colour);
