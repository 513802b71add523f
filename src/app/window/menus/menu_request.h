// Requests that the menus return to the window.
#pragma once

#include "game/command.h"
#include "input/action.h"

// The first four leave the menu open. For the others it has already closed.
typedef enum MenuRequestKind {
    MENU_NOTHING,
    MENU_SETTINGS_CHANGED,
    MENU_COMMAND, // give `command` to the game
    MENU_OPEN,    // open `path`, then call menus_close or menus_show_problem
    MENU_RESUME,
    MENU_ACTION,      // do `action`, as if its key had been pressed while walking
    MENU_GO_TO_LEVEL, // `level` counts from 0; a reload may since have removed it
    MENU_NEXT_LEVEL,
    MENU_CHOOSE_WALLS,
    MENU_SWITCH_TABLETOP, // start or stop being game master
    MENU_EXPORT_GLTF,
    MENU_EXPORT_UVTT,
    MENU_RESTART,
    MENU_QUIT,
} MenuRequestKind;

typedef struct MenuRequest {
    MenuRequestKind kind;
    const char *path; // valid until the next request
    int level;
    Action action;
    Command command;
} MenuRequest;

typedef struct Menus Menus;
