// Sorts events between the dashboard, the players and the window's usual handling.
#pragma once

#include "app/window/window_state.h"

// Returns whether the event is dealt with. If not, it is the game master's ordinary input.
bool tabletop_handle(Window *window, const SDL_Event *event);

// Sees the game master's input before it walks the party. Returns whether it is dealt with.
bool tabletop_intercept(Window *window, const InputEvent *event);

// Moves the party as the players ask, unless they are held.
void tabletop_dispatch_players(Window *window);
