// Draws a fitted level's floor up to its true walls, and those walls, doors and windows that the
// floor touches. The `trace` functions only add to the path.
#pragma once

#include "ui/plan/plan_cells.h"

// Finds what is known in the grid's window. Call it once the cells are read.
PlanFitted *plan_fitted_new(const PlanCells *grid);
void plan_fitted_free(PlanFitted *fitted);

// Whether all of a cell is known floor, which is left for the caller to trace.
bool plan_fitted_is_whole(const PlanCells *grid, Point at);

// The floor of the other cells.
void plan_fitted_trace_floor(const PlanCells *grid);

// As lines to stroke. An unfound secret door is among them.
void plan_fitted_trace_walls(const PlanCells *grid);

// Draws tufts behind the walls, or a band if the cells are too small for them.
void plan_fitted_hatch(const PlanCells *grid);

void plan_fitted_draw_portals(const PlanCells *grid);
