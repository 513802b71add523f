// What the window gains under a game master. Its own window then shows the dashboard, and its scene
// is drawn only for the players. Their HUD is a separate one, so no message for the game master can
// reach it.
#pragma once

#include "input/input.h"
#include "ui/hud/hud.h"
#include "ui/master/dashboard.h"
#include "ui/master/players_map.h"
#include "view/display.h"
#include "view/view.h"

typedef struct Players {
    Display display; // has no window while that is closed
    Input *input;    // every pad, and the keys pressed in their window
    Hud *hud;
    PlayersMap map;
    PlayersView view;
    bool are_held;
} Players;

typedef struct Tabletop {
    const Display *display; // the game master's
    Players players;
    Dashboard *dashboard;
    Overlay *overlay;    // for the panels of both windows
    RenderTarget target; // the dashboard's
    double pointer_x;    // in the dashboard's pixels
    double pointer_y;

    MasterWarning warnings[MASTER_MAX_WARNINGS]; // as of the last command
    int warning_count;

    bool dashboard_is_stale;
    bool preview_is_stale;
    double dashboard_active_time; // of its last change
    double dashboard_drawn_time;
    bool drew_players; // in the last tabletop_draw
    bool drew_dashboard;
} Tabletop;

static inline void tabletop_invalidate_dashboard(Tabletop *tabletop, double now)
{
    tabletop->dashboard_is_stale = true;
    tabletop->dashboard_active_time = now;
}
