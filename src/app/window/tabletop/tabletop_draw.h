// Draws the two windows of a table, each only when it has changed. The players' whole frame is made
// offscreen, and copied both to their window and to the desk's preview.
#pragma once

#include "app/window/window_state.h"

// What changes by itself in the players' picture.
Ambience table_ambience(const Window *window);

bool table_desk_is_idle(const Table *table, double now);
bool table_needs_frame(const Window *window);

bool table_draw(Window *window, GError **error);

// Shows what table_draw drew. Returns the time since `start`, without any wait for the screen.
double table_present(const Window *window, double start);

// Draws the desk as it last was, under a notice. It does not read the game, which may be loading.
void table_draw_notice(Window *window, const Panel *notice);
