// Carries out what the game master asks for at the dashboard.
#pragma once

#include "app/window/window_state.h"

void tabletop_carry_out(Window *window, DashboardRequest request);

// Stands a picture on the cell under the pointer. False if the file is no picture or there is no
// cell there, so that it can be opened as a map.
bool tabletop_drop_picture(Window *window, const char *path);
