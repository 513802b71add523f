// Carries out what the game master asks for at the desk.
#pragma once

#include "app/window/window_state.h"

void table_carry_out(Window *window, DeskRequest request);

// Stands a picture on the cell under the pointer. False if the file is no picture or there is no
// cell there, so that it can be opened as a map.
bool table_drop_picture(Window *window, const char *path);
