// What the game master's desk is shown, and what it asks for.
#pragma once

#include <stdbool.h>

#include "base/size.h"
#include "game/master/master.h"
#include "game/save/logbook.h"
#include "ui/widgets/paint.h"
#include "ui/widgets/panel.h"

typedef enum PlayersView { PLAYERS_FIRST_PERSON, PLAYERS_ORBIT, PLAYERS_MAP } PlayersView;

typedef enum DeskRequestKind {
    DESK_NOTHING,
    DESK_ACT,        // `action`
    DESK_SEND_PARTY, // on foot, to action.spot.place
    DESK_UNDO,
    DESK_REDO,
    DESK_SET_VIEW,     // `view`
    DESK_HOLD_PADS,    // or release them, if they are held
    DESK_OPEN_PLAYERS, // their window, again
    DESK_PRINT,        // what the party has explored
} DeskRequestKind;

typedef struct DeskRequest {
    DeskRequestKind kind;
    MasterAction action;
    PlayersView view;
} DeskRequest;

// All that the desk shows. It borrows the game and the logbook only for the call.
typedef struct DeskView {
    const Game *game;
    const Logbook *logbook;
    Size size;
    float scale; // of text, as from paint_scale
    PlayersView players_view;
    bool pads_held;
    bool has_players_window;
    double now;
} DeskView;

typedef struct MasterDesk MasterDesk;
