// The two rows of buttons: the toolbar, and the bar over the plan.
#pragma once

#include "ui/master/dashboard_state.h"

// These give what the button under the pointer, or the one with a key, does now.
bool desk_tool_hovered(const MasterDesk *desk, const DeskView *view, Choice *choice);
bool desk_tool_of_key(const MasterDesk *desk, const DeskView *view, char key, Choice *choice);

void desk_tools_paint(MasterDesk *desk, const DeskView *view);
