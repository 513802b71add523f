// Uses the door, wall or prop that is clicked in first person.
#pragma once

#include "app/window/window_state.h"

// The position is in pixels.
void window_click(Window *window, int x, int y);
