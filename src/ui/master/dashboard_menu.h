// Lays out and paints the context menu and the list of props.
#pragma once

#include "ui/master/dashboard_state.h"

// Puts the menu beside a point, and within the plan.
void dashboard_menu_place(Dashboard *dashboard, PlanPoint point);

// The choice under the pointer, or NULL.
const Choice *dashboard_menu_hovered(const Dashboard *dashboard);

void dashboard_menu_paint(Dashboard *dashboard);
