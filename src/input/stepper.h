// Turns presses and holds of the six moves, use, undo and redo into timed strides.
// Each frame, pass on all of its presses and releases first, and then take strides until there are
// none: that way a key that is already up never repeats, however slow the frame.
#pragma once

#include "input/run.h"

typedef struct Pace {
    float step_seconds; // 0 is instant
    float turn_seconds;
    bool double_tap;
} Pace;

typedef struct Stride {
    Action action;
    double time;   // when it fell due, at or shortly before now
    float seconds; // for the camera; in a hold, the time to the next stride. 0 is instant
    bool repeated;
} Stride;

enum { STEPPER_QUEUE_LENGTH = 4, STEPPER_ACTIONS = ACTION_REDO + 1 };

// Start one as (Stepper){.pace = &pace}. The pace is borrowed, and the other fields are private.
typedef struct Stepper {
    const Pace *pace;
    RunMachine run;
    Stride queue[STEPPER_QUEUE_LENGTH];
    int queued;
    struct {
        bool held;
        double repeat_time; // the earliest
        double stride_time; // the latest
    } keys[STEPPER_ACTIONS];
    double press_time; // when the stride under way gives way to a press
    double hold_time;  // and to a repeat
} Stepper;

// These take any action, ACTION_RUN included, and ignore those that are not theirs.
void stepper_press(Stepper *stepper, Action action, double now);
void stepper_release(Stepper *stepper, Action action, double now);
// Lets go of everything, and forgets the presses that wait.
void stepper_stop(Stepper *stepper, double now);

bool stepper_next(Stepper *stepper, double now, Stride *stride);

// Eases between 0 at a walk and 1 at a full run.
float stepper_run_amount(const Stepper *stepper, double now);
