// Lays out and paints the context menu and the list of props.
#pragma once

#include "ui/master/dashboard_state.h"

// Puts the menu beside a point, and within the plan.
void desk_menu_place(MasterDesk *desk, PlanPoint point);

// The choice under the pointer, or NULL.
const Choice *desk_menu_hovered(const MasterDesk *desk);

void desk_menu_paint(MasterDesk *desk);
