// Queues and auto-repeats the six moves, use, undo and redo, and gives each a time and a duration.
// Each frame, pass in all presses and releases first, then call stepper_next until it returns
// false. In that order a released key never repeats, however slow the frame.
#pragma once

#include "input/run.h"

typedef struct Pace {
    float step_seconds; // 0 is instant
    float turn_seconds;
    bool double_tap;
} Pace;

typedef struct TimedAction {
    Action action;
    double time;   // scheduled time, at or shortly before now
    float seconds; // animation length, or the repeat interval for a held key; 0 is instant
    bool repeated;
} TimedAction;

enum { STEPPER_QUEUE_LENGTH = 4, STEPPER_ACTIONS = ACTION_REDO + 1 };

// Initialise with (Stepper){.pace = &pace}. The pace is borrowed, and the other fields are private.
typedef struct Stepper {
    const Pace *pace;
    RunMachine run;
    TimedAction queue[STEPPER_QUEUE_LENGTH];
    int queued;
    struct {
        bool held;
        double repeat_time; // earliest time that it may repeat
        double last_time;   // when it last fired
    } keys[STEPPER_ACTIONS];
    double press_time; // earliest time for the next queued press
    double hold_time;  // earliest time for the next repeat
} Stepper;

// Both accept any action, including ACTION_RUN, and ignore unrelated ones.
void stepper_press(Stepper *stepper, Action action, double now);
void stepper_release(Stepper *stepper, Action action, double now);
// Releases all keys and discards queued presses.
void stepper_stop(Stepper *stepper, double now);

bool stepper_next(Stepper *stepper, double now, TimedAction *timed);

// Eases between 0 at a walk and 1 at a full run.
float stepper_run_amount(const Stepper *stepper, double now);
