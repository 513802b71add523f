// Starts and stops a game at the table, and keeps both of its windows in step with the walk.
#pragma once

#include "app/window/window_state.h"

// The playthrough must have been opened with --gm.
bool table_start(Window *window, GError **error);

// Does nothing if there is no table.
void table_stop(Window *window);

// Call when the game has been replaced, or has jumped without events.
void table_reset(Window *window);

// Call after each command or action: passes on what the players may read and hear of it.
void table_observe(Window *window, const Events *events);

void table_update(Window *window);

void table_open_players(Window *window);
void table_close_players(Window *window);
void table_set_view(Window *window, PlayersView view);

// Chooses whose input moves the party. A change drops what the other side was holding down.
void table_give_control(Window *window, bool to_players);

DeskView table_desk_view(const Window *window);
