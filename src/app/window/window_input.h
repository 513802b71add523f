// Routes input to the menus, the automap or the controller, and carries out their requests.
#pragma once

#include "app/window/window_state.h"

// Dispatches all queued input events.
void window_dispatch_input(Window *window);

void window_handle(Window *window, const SDL_Event *event, double now);
