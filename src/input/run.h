// Decides when the walker runs: after a double-tap, or with the run button. All zeros is at rest.
#pragma once

#include "input/action.h"

// A release puts the machine on standby. The same direction again within the window runs; any
// other, or the window's end, goes back to walking.
typedef enum RunState { RUN_WALKING, RUN_STANDBY, RUN_RUNNING } RunState;

#define RUN_WINDOW_SECONDS 0.25

typedef struct RunMachine {
    RunState state;
    Action released;
    double release_time;
    unsigned steps_held; // a bit for each of the four step actions
    bool button_held;

    // The speed moves at a steady rate from `level` at `ramp_time`, up or down.
    bool rising;
    float level;
    double ramp_time;
} RunMachine;

// These take any action, and heed the four steps and ACTION_RUN.
void run_press(RunMachine *run, Action action, bool double_tap, double now);
void run_release(RunMachine *run, Action action, double now);
void run_stop(RunMachine *run, double now);

RunState run_state(const RunMachine *run, double now);
// Eases between 0 at a walk and 1 at a full run.
float run_amount(const RunMachine *run, double now);
