// Draws a door or window that stands where it is drawn, at its own angle and width.
#pragma once

#include "ui/plan/plan_cells.h"

// Not for an unfound secret door, which is part of the walls.
void plan_portal_draw(const PlanCells *grid, int index);
