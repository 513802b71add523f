// Hands each event to the menu, the automap or the controller, and does what they ask.
#pragma once

#include "app/window/window_state.h"

// Takes the actions that are waiting.
void window_take_input(Window *window);

void window_handle(Window *window, const SDL_Event *event, double now);
