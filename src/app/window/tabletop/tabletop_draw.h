// Draws the two windows of a tabletop game, each only when it has changed. The players' whole frame
// is made offscreen, and copied both to their window and to the dashboard's preview.
#pragma once

#include "app/window/window_state.h"

// What changes by itself in the players' picture.
Ambience tabletop_ambience(const Window *window);

bool tabletop_dashboard_is_idle(const Tabletop *tabletop, double now);
bool tabletop_needs_frame(const Window *window);

bool tabletop_draw(Window *window, GError **error);

// Shows what tabletop_draw drew. Returns the time since `start`, without any wait for the screen.
double tabletop_present(const Window *window, double start);

// Draws the dashboard as it last was, under a notice. It does not read the game, which may be
// loading.
void tabletop_draw_notice(Window *window, const Panel *notice);
