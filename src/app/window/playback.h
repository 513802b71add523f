// Deals out a script's commands over time, with pause, single step and speed.
#pragma once

#include "game/script.h"
#include "input/action.h"
#include "scene/camera/camera.h"

// All zero plays nothing.
typedef struct Playback {
    Script *script;
    double speed;
    double due;     // of the next command
    bool is_travel; // chosen on the automap, so it stops at a wall
    bool paused;
    bool stepping; // paused, but one move is still to be made
} Playback;

// Takes the script.
void playback_start(Playback *playback, Script *script, double speed, double due);
void playback_stop(Playback *playback);

// Takes any action, and ignores those that are not playback's.
void playback_act(Playback *playback, Action action);

typedef struct Cue {
    Command command;
    double time;
    Tempo tempo;
} Cue;

// The command that is due by now, if any. `step_seconds` is the time of one at normal speed.
bool playback_next(Playback *playback, const Game *game, double now, float step_seconds, Cue *cue);

static inline bool playback_is_running(const Playback *playback)
{
    return playback->script && (!playback->paused || playback->stepping);
}
