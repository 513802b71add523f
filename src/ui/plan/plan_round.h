// Draws the cells of a plan that round rooms bend. The `trace` functions only add to the path.
#pragma once

#include "ui/plan/plan_cells.h"

// Sets the grid's `moves` for a known cell. The caller frees them.
void plan_round_read(PlanCells *grid, Point at);

void plan_round_trace_floor(const PlanCells *grid, Point at);

// The bent walls, as lines to stroke.
void plan_round_trace_walls(PlanCells *grid, Point at);

// Draws tufts behind the bent walls, or traces a band there if the cells are too small for them.
void plan_round_hatch(PlanCells *grid, Point at);

// Draws a symbol in a bent cell. Water and darkness fill it.
void plan_round_put(const PlanCells *grid, Symbol symbol, Direction facing, Point at);

// Draws a symbol that faces a bent side, with its middle `inset` cells in from that side.
void plan_round_put_on_side(const PlanCells *grid, Symbol symbol, Point at, Direction side,
                            double inset);
