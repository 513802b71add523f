// Input actions, independent of the key, button or stick that triggers them.
#pragma once

#include <stdbool.h>

typedef enum Action {
    // Walking.
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_USE,
    ACTION_RUN,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SEE_THROUGH, // held: crates turn translucent
    ACTION_FREE_WALK,
    ACTION_ORBIT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,

    // The window.
    ACTION_MAP,
    ACTION_MENU,
    ACTION_HUD,
    ACTION_DEBUG,
    ACTION_MUTE,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,

    // Playback of a recording, a solution or a route.
    ACTION_PAUSE,
    ACTION_SINGLE_STEP,
    ACTION_SLOWER,
    ACTION_FASTER,

    // Menus and the automap.
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACCEPT,
    ACTION_CANCEL,
    ACTION_LEVEL_UP,
    ACTION_LEVEL_DOWN,
    ACTION_NOTE,
    ACTION_MAP_ZOOM_IN,
    ACTION_MAP_ZOOM_OUT,
} Action;
enum { ACTION_COUNT = ACTION_MAP_ZOOM_OUT + 1 };

// The control label for each action on the last-used device, in the user's keyboard layout: "W",
// "Space", "LB". Empty for an unbound action.
typedef struct Prompts {
    char labels[ACTION_COUNT][24];
    bool pad;
} Prompts;

// The name in the settings file, and between braces in a map's notes: "turn-left".
const char *action_name(Action action);
// The name in menus: "Turn left".
const char *action_title(Action action);
