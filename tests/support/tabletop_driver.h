// Drives both windows of --gm through the event loop, with no display.
#pragma once

#include "support/player.h"

// Starts the program afresh with --gm, on a map in the scratch folder.
void tabletop_driver_open(Player *player, const char *name, const char *map);

// A short press in the players' window, and time for what it starts to end.
void tabletop_driver_players_tap(Player *player, SDL_Scancode key);

void tabletop_driver_window_event(Player *player, const Display *display, SDL_WindowEventID what);
void tabletop_driver_act(Player *player, MasterAction action);

// The whole frames, as the windows get them.
Image *tabletop_driver_players_picture(Player *player);
Image *tabletop_driver_dashboard_picture(Player *player);
