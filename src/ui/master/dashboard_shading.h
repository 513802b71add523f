// Tints a plan's floor to show what the players know of it.
#pragma once

#include "ui/master/dashboard_state.h"

// What is not on their map.
void dashboard_shade_unmapped(cairo_t *cr, const Plan *plan);

// What they can see now. The plan must be of the party's level.
void dashboard_shade_sight(cairo_t *cr, const Plan *plan);
