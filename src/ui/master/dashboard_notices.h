// What the dashboard says in words: messages, the status line and the preview's caption.
#pragma once

#include "ui/master/dashboard_state.h"

void dashboard_notices_paint(Dashboard *dashboard, const DashboardView *view);
