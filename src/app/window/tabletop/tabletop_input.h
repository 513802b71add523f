// Sorts events between the desk, the players and the window's usual handling.
#pragma once

#include "app/window/window_state.h"

// Returns whether the event is dealt with. If not, it is the game master's ordinary input.
bool table_handle(Window *window, const SDL_Event *event);

// Sees the game master's input before it walks the party. Returns whether it is dealt with.
bool table_intercept(Window *window, const InputEvent *event);

// Moves the party as the players ask, unless they are held.
void table_dispatch_players(Window *window);
