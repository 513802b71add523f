// What the desk says in words: messages, the status line and the preview's caption.
#pragma once

#include "ui/master/dashboard_state.h"

void desk_notices_paint(MasterDesk *desk, const DeskView *view);
