// Draws a plan's `wall:` lines where they stand, and ends the explored floor at them. The `trace`
// functions only add to the path.
#pragma once

#include "ui/plan/plan_cells.h"

// Whether a wall in this cell has explored floor on one side and none on the other.
bool plan_outlines_cut(const PlanCells *grid, Point at);

// The explored part of such a cell.
void plan_outlines_trace_floor(const PlanCells *grid, Point at);

// The walls in a cell that have been seen, as lines to stroke.
void plan_outlines_trace_walls(PlanCells *grid, Point at);
