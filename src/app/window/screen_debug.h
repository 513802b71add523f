// Reads the scene for the debug overlay and the pool view, and draws whichever are shown.
#pragma once

#include "app/window/screen.h"

void screen_debug_draw(Screen *screen, const ScreenFrame *frame, FrameCost cost);
