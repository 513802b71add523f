// Paints a banner for each trap or secret that the party is about to meet.
#pragma once

#include "ui/master/dashboard_state.h"

void desk_warnings_paint(MasterDesk *desk, const DeskView *view);
