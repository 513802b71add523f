// All that the HUD shows in one frame.
#pragma once

#include "game/save/logbook.h"
#include "input/action.h"

typedef struct HudPlayback {
    size_t played;
    size_t length; // 0 when nothing is being played
    bool paused;
    double speed; // 1 is normal
    bool is_travel;
} HudPlayback;

typedef struct HudView {
    const Game *game;
    const Logbook *logbook; // for the player's notes on the minimap; may be NULL
    const Prompts *prompts;
    int width; // of the window, in drawable pixels
    int height;
    double heading;    // radians, clockwise from north
    double seconds;    // on any clock that runs forward
    bool hidden;       // all but the error
    const char *error; // shown for as long as it is given; may be NULL
    HudPlayback playback;
} HudView;
