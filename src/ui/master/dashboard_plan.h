// Paints the plan, and over it what only the game master needs: what the players have mapped and
// can see, locks, tokens, the party and the places that are warned of.
#pragma once

#include "ui/master/dashboard_state.h"

void dashboard_plan_paint(Dashboard *dashboard, const DashboardView *view);

// The outline of what the pointer or the menu is on, or else what is being dragged.
void dashboard_pointer_paint(Dashboard *dashboard, const DashboardView *view);
