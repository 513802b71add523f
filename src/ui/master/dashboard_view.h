// What the game master's dashboard is shown, and what it asks for.
#pragma once

#include <stdbool.h>

#include "base/size.h"
#include "game/master/master.h"
#include "game/save/logbook.h"
#include "ui/widgets/paint.h"

typedef enum PlayersView { PLAYERS_FIRST_PERSON, PLAYERS_ORBIT, PLAYERS_MAP } PlayersView;

typedef enum DashboardRequestKind {
    DASHBOARD_NOTHING,
    DASHBOARD_ACT,        // `action`
    DASHBOARD_SEND_PARTY, // on foot, to action.spot.place
    DASHBOARD_UNDO,
    DASHBOARD_REDO,
    DASHBOARD_SET_VIEW,     // `view`
    DASHBOARD_HOLD_PADS,    // or release them, if they are held
    DASHBOARD_OPEN_PLAYERS, // their window, again
    DASHBOARD_PRINT,        // what the party has explored
} DashboardRequestKind;

typedef struct DashboardRequest {
    DashboardRequestKind kind;
    MasterAction action;
    PlayersView view;
} DashboardRequest;

// All that the dashboard shows. It borrows the game and the logbook only for the call.
typedef struct DashboardView {
    const Game *game;
    const Logbook *logbook;
    Size size;
    float scale; // of text, as from paint_scale
    PlayersView players_view;
    bool pads_held;
    bool has_players_window;
    double now;
} DashboardView;

typedef struct Dashboard Dashboard;
