// The HUD's input for one frame.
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
    int width; // window size, in drawable pixels
    int height;
    double heading;    // radians, clockwise from north
    double seconds;    // any monotonic clock
    bool hidden;       // hides everything except the error
    const char *error; // shown while it is not NULL
    HudPlayback playback;
} HudView;
