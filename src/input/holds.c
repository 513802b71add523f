#include "input/holds.h"

#define REPEAT_DELAY_SECONDS 0.35
#define REPEAT_SECONDS 0.07

// Initial queue capacity, more than one frame needs, so that walking does not allocate.
enum { USUAL_EVENTS = 128 };

void holds_init(Holds *holds)
{
    *holds = (Holds){.events = g_array_sized_new(FALSE, FALSE, sizeof(InputEvent), USUAL_EVENTS)};
}

void holds_clear(Holds *holds)
{
    g_array_unref(holds->events);
}

void holds_post(Holds *holds, InputEvent event)
{
    g_array_append_val(holds->events, event);
}

void holds_press(Holds *holds, Control control, Action action, double now)
{
    if (holds->down[control]) {
        return;
    }
    holds->down[control] = true;
    holds->meaning[control] = action;
    if (holds->counts[action]++ == 0) {
        holds_post(holds, (InputEvent){.kind = INPUT_PRESS, .time = now, .action = action});
        holds->repeating = action;
        holds->repeat_time = now + REPEAT_DELAY_SECONDS;
    }
}

void holds_release(Holds *holds, Control control, double now)
{
    Action action = holds->meaning[control];
    if (holds->down[control] && --holds->counts[action] == 0) {
        holds_post(holds, (InputEvent){.kind = INPUT_RELEASE, .time = now, .action = action});
    }
    holds->down[control] = false;
}

void holds_release_all(Holds *holds, double now)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        holds_release(holds, control, now);
    }
    holds_post(holds, (InputEvent){.kind = INPUT_STOP, .time = now});
}

static bool repeats(Action action)
{
    return (action >= ACTION_UP && action <= ACTION_RIGHT) || action == ACTION_ZOOM_IN ||
           action == ACTION_ZOOM_OUT || action == ACTION_MAP_ZOOM_IN ||
           action == ACTION_MAP_ZOOM_OUT;
}

bool holds_next(Holds *holds, double now, InputEvent *event)
{
    if (holds->events_read < holds->events->len) {
        *event = g_array_index(holds->events, InputEvent, holds->events_read++);
        return true;
    }
    g_array_set_size(holds->events, 0);
    holds->events_read = 0;

    Action action = holds->repeating;
    if (!repeats(action) || holds->counts[action] == 0 || now < holds->repeat_time) {
        return false;
    }
    // Repeats missed during a stall are dropped.
    holds->repeat_time = MAX(holds->repeat_time + REPEAT_SECONDS, now + REPEAT_SECONDS / 2);
    *event = (InputEvent){.kind = INPUT_PRESS, .time = now, .action = action, .repeated = true};
    return true;
}
