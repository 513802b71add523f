// Paints a banner for each trap or secret that the party is about to meet.
#pragma once

#include "ui/master/dashboard_state.h"

void dashboard_warnings_paint(Dashboard *dashboard, const DashboardView *view);
