#include "input/stepper.h"

#include <glib.h>
#include <math.h>

#define HELD_FACTOR 0.8    // multiplies the step time while a key is held
#define RUNNING_FACTOR 0.6 // multiplies the held step time at a full run
#define QUEUED_FACTOR 0.5  // multiplies the duration when another press is queued

// Minimum repeat intervals, so that a held key stays controllable with very fast settings.
#define MIN_HELD_STEP_SECONDS 0.125
#define MIN_HELD_TURN_SECONDS 0.2

// Delay before a held key repeats. It is longer for turns and undo, where an extra one annoys more.
#define STEP_TAP_SECONDS 0.2
#define OTHER_TAP_SECONDS 0.3

// An action later than this was delayed by a stall; it is rescheduled, with no catching up.
#define MAX_LATE_SECONDS 0.25

static bool is_step(Action action)
{
    return action <= ACTION_STRAFE_RIGHT;
}

static bool is_turn(Action action)
{
    return action == ACTION_TURN_LEFT || action == ACTION_TURN_RIGHT;
}

static bool is_timed_action(Action action)
{
    return action <= ACTION_REDO && action != ACTION_RUN;
}

static double tap_seconds(const Stepper *stepper, Action action)
{
    return is_turn(action) ? stepper->pace->turn_seconds : stepper->pace->step_seconds;
}

static double held_seconds(const Stepper *stepper, Action action, double time)
{
    if (is_turn(action)) {
        return MAX(stepper->pace->turn_seconds, MIN_HELD_TURN_SECONDS);
    }
    double walking = MAX(stepper->pace->step_seconds * HELD_FACTOR, MIN_HELD_STEP_SECONDS);
    double running = is_step(action) ? run_amount(&stepper->run, time) : 0;
    return walking * (1 - running * (1 - RUNNING_FACTOR));
}

void stepper_press(Stepper *stepper, Action action, double now)
{
    run_press(&stepper->run, action, stepper->pace->double_tap, now);
    if (!is_timed_action(action)) {
        return;
    }
    if (stepper->queued < STEPPER_QUEUE_LENGTH) {
        stepper->queue[stepper->queued++] = (TimedAction){.action = action, .time = now};
    }
    stepper->keys[action].held = action != ACTION_USE; // "use" never auto-repeats
    stepper->keys[action].repeat_time =
        now + (is_step(action) ? STEP_TAP_SECONDS : OTHER_TAP_SECONDS);
}

void stepper_release(Stepper *stepper, Action action, double now)
{
    run_release(&stepper->run, action, now);
    if (is_timed_action(action)) {
        stepper->keys[action].held = false;
    }
}

void stepper_stop(Stepper *stepper, double now)
{
    run_stop(&stepper->run, now);
    *stepper = (Stepper){.pace = stepper->pace, .run = stepper->run};
}

// Returns the held key that is due first. Ties go to the one that has waited longest.
static TimedAction next_repeat(const Stepper *stepper)
{
    TimedAction next = {.time = INFINITY, .repeated = true};
    for (int action = 0; action < STEPPER_ACTIONS; action++) {
        double due = MAX(stepper->keys[action].repeat_time, stepper->hold_time);
        bool waited_longer = stepper->keys[action].last_time < stepper->keys[next.action].last_time;
        if (stepper->keys[action].held &&
            (due < next.time || (due == next.time && waited_longer))) {
            next.action = action;
            next.time = due;
        }
    }
    return next;
}

static TimedAction next_press(const Stepper *stepper)
{
    TimedAction next = stepper->queue[0];
    next.time = MAX(next.time, stepper->press_time);
    return next;
}

bool stepper_next(Stepper *stepper, double now, TimedAction *timed)
{
    TimedAction next = stepper->queued > 0 ? next_press(stepper) : next_repeat(stepper);
    if (next.time > now) {
        return false;
    }
    if (now - next.time > MAX_LATE_SECONDS) {
        next.time = now;
    }
    double tap = tap_seconds(stepper, next.action);
    double held = held_seconds(stepper, next.action, next.time);
    if (next.repeated) {
        next.seconds = tap > 0 ? (float)held : 0;
    } else {
        stepper->queued--;
        memmove(stepper->queue, stepper->queue + 1, stepper->queued * sizeof(TimedAction));
        bool hurried = stepper->queued > 0 && stepper->queue[0].time <= next.time;
        next.seconds = (float)(hurried ? tap * QUEUED_FACTOR : tap);
    }
    stepper->keys[next.action].last_time = next.time;
    stepper->press_time = next.time + tap * QUEUED_FACTOR;
    stepper->hold_time = next.time + held;
    *timed = next;
    return true;
}

float stepper_run_amount(const Stepper *stepper, double now)
{
    return run_amount(&stepper->run, now);
}
