// Schedules a script's commands over time, with pause, single step and speed control.
#pragma once

#include "game/script.h"
#include "input/action.h"
#include "scene/camera/camera.h"

// A zeroed Playback is stopped.
typedef struct Playback {
    Script *script;
    double speed;
    double due;     // time of the next command
    bool is_travel; // started from the automap; stops when blocked
    bool paused;
    bool stepping; // paused, with a single step pending
} Playback;

// Takes ownership of the script.
void playback_start(Playback *playback, Script *script, double speed, double due);
void playback_stop(Playback *playback);

// Handles the playback actions and ignores all others.
void playback_act(Playback *playback, Action action);

typedef struct TimedCommand {
    Command command;
    double time;
    Tempo tempo;
} TimedCommand;

// Gets the next command if it is due. `step_seconds` is a step's duration at normal speed.
bool playback_next(Playback *playback, const Game *game, double now, float step_seconds,
                   TimedCommand *scheduled);

static inline bool playback_is_running(const Playback *playback)
{
    return playback->script && (!playback->paused || playback->stepping);
}
