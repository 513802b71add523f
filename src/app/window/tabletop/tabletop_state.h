// What the window gains under a game master. Its own window then shows the desk, and its scene is
// drawn only for the players. Their HUD is a separate one, so no message for the game master can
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

typedef struct Table {
    const Display *display; // the game master's
    Players players;
    MasterDesk *desk;
    Overlay *overlay;    // for the panels of both windows
    RenderTarget target; // the desk's
    double pointer_x;    // in the desk's pixels
    double pointer_y;

    MasterWarning warnings[MASTER_MAX_WARNINGS]; // as of the last command
    int warning_count;

    bool desk_is_stale;
    bool preview_is_stale;
    double desk_active_time; // of its last change
    double desk_drawn_time;
    bool drew_players; // in the last table_draw
    bool drew_desk;
} Table;

static inline void table_invalidate_desk(Table *table, double now)
{
    table->desk_is_stale = true;
    table->desk_active_time = now;
}
