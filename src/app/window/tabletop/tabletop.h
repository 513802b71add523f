// Starts and stops a tabletop game, and keeps both of its windows in step with the walk.
#pragma once

#include "app/window/window_state.h"

// The playthrough must have been opened with --gm.
bool tabletop_start(Window *window, GError **error);

// Does nothing if there is no game master.
void tabletop_stop(Window *window);

// Call when the game has been replaced, or has jumped without events.
void tabletop_reset(Window *window);

// Call after each command or action: passes on what the players may read and hear of it.
void tabletop_observe(Window *window, const Events *events);

void tabletop_update(Window *window);

void tabletop_open_players(Window *window);
void tabletop_close_players(Window *window);
void tabletop_set_view(Window *window, PlayersView view);

// Chooses whose input moves the party. A change drops what the other side was holding down.
void tabletop_give_control(Window *window, bool to_players);

DashboardView tabletop_dashboard_view(const Window *window);
