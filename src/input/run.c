#include "input/run.h"

#include <glib.h>

#define RAMP_SECONDS 0.35

// Delays the speed-up, so that two quick taps do not start the camera shake.
#define RISE_DELAY_SECONDS 0.12

static unsigned step_bit(Action action)
{
    return action <= ACTION_STRAFE_RIGHT ? 1U << action : 0;
}

static float level_at(const RunMachine *run, double now)
{
    double change = MAX(now - run->ramp_time, 0) / RAMP_SECONDS;
    return (float)CLAMP(run->level + (run->rising ? change : -change), 0, 1);
}

static RunState run_state(const RunMachine *run, double now)
{
    if (run->button_held && run->steps_held) {
        return RUN_RUNNING;
    }
    bool timed_out = run->state == RUN_STANDBY && now - run->release_time > RUN_WINDOW_SECONDS;
    return timed_out ? RUN_WALKING : run->state;
}

static void update_ramp(RunMachine *run, double now)
{
    bool rising = run_state(run, now) == RUN_RUNNING;
    if (rising != run->rising) {
        run->level = level_at(run, now);
        run->ramp_time = rising ? now + RISE_DELAY_SECONDS : now;
        run->rising = rising;
    }
}

void run_press(RunMachine *run, Action action, bool double_tap, double now)
{
    if (step_bit(action) && run->state != RUN_RUNNING) {
        bool again = run->state == RUN_STANDBY && action == run->released &&
                     now - run->release_time <= RUN_WINDOW_SECONDS;
        run->state = again && double_tap ? RUN_RUNNING : RUN_WALKING;
    }
    run->steps_held |= step_bit(action);
    run->button_held |= action == ACTION_RUN;
    update_ramp(run, now);
}

void run_release(RunMachine *run, Action action, double now)
{
    // A run lasts while any step is held, so that strafing round a corner does not end it.
    if (run->steps_held && run->steps_held == step_bit(action)) {
        run->state = RUN_STANDBY;
        run->released = action;
        run->release_time = now;
    }
    run->steps_held &= ~step_bit(action);
    run->button_held &= action != ACTION_RUN;
    update_ramp(run, now);
}

void run_stop(RunMachine *run, double now)
{
    *run = (RunMachine){.level = level_at(run, now), .ramp_time = now};
}

float run_amount(const RunMachine *run, double now)
{
    float level = level_at(run, now);
    return level * level * (3 - 2 * level);
}
