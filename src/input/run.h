// State machine for running, by double-tap or with the run button. Zero-initialise it.
#pragma once

#include "input/action.h"

// Releasing the last step key enters RUN_STANDBY. Pressing the same direction within
// RUN_WINDOW_SECONDS starts a run; another direction or the timeout returns to walking.
typedef enum RunState { RUN_WALKING, RUN_STANDBY, RUN_RUNNING } RunState;

#define RUN_WINDOW_SECONDS 0.25

typedef struct RunMachine {
    RunState state;
    Action released;
    double release_time;
    unsigned steps_held; // a bit for each of the four step actions
    bool button_held;

    // The run amount ramps linearly up or down, starting from `level` at `ramp_time`.
    bool rising;
    float level;
    double ramp_time;
} RunMachine;

// These ignore all actions except the four steps and ACTION_RUN.
void run_press(RunMachine *run, Action action, bool double_tap, double now);
void run_release(RunMachine *run, Action action, double now);
void run_stop(RunMachine *run, double now);

// Eases between 0 at a walk and 1 at a full run.
float run_amount(const RunMachine *run, double now);
