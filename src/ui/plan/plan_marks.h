// Puts the symbols of one cell on a plan. Each function is a layer, and they are in drawing order.
#pragma once

#include "ui/plan/plan_cells.h"

void plan_marks_draw_contents(PlanCells *grid,
                              Point at);               // the floor, a plate, a key, a door, a crate
void plan_marks_draw_drops(PlanCells *grid, Point at); // steps and ledges down
void plan_marks_draw_edges(PlanCells *grid, Point at); // doors on its north and west sides
void plan_marks_draw_fittings(PlanCells *grid, Point at); // props, levers and one-way arrows
