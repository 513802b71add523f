// Drives both windows of --gm through the event loop, with no display.
#pragma once

#include "support/player.h"

// Starts the program afresh with --gm, on a map in the scratch folder.
void table_top_open(Player *player, const char *name, const char *map);

// A short press in the players' window, and time for what it starts to end.
void table_top_players_tap(Player *player, SDL_Scancode key);

void table_top_window_event(Player *player, const Display *display, SDL_WindowEventID what);
void table_top_act(Player *player, MasterAction action);

// The whole frames, as the windows get them.
Image *table_top_players_picture(Player *player);
Image *table_top_desk_picture(Player *player);
