// The two rows of buttons: the toolbar, and the bar over the plan.
#pragma once

#include "ui/master/dashboard_state.h"

// These give what the button under the pointer, or the one with a key, does now.
bool dashboard_tool_hovered(const Dashboard *dashboard, const DashboardView *view, Choice *choice);
bool dashboard_tool_of_key(const Dashboard *dashboard, const DashboardView *view, char key,
                           Choice *choice);

void dashboard_tools_paint(Dashboard *dashboard, const DashboardView *view);
