#include "input/action_state.h"

#define REPEAT_DELAY_SECONDS 0.35
#define REPEAT_SECONDS 0.07

// Initial queue capacity, more than one frame needs, so that walking does not allocate.
enum { INITIAL_EVENTS = 128 };

void action_state_init(ActionState *actions)
{
    *actions = (ActionState){
        .events = g_array_sized_new(FALSE, FALSE, sizeof(InputEvent), INITIAL_EVENTS)};
}

void action_state_clear(ActionState *actions)
{
    g_array_unref(actions->events);
}

void action_state_post(ActionState *actions, InputEvent event)
{
    g_array_append_val(actions->events, event);
}

void action_state_press(ActionState *actions, Control control, Action action, double now)
{
    if (actions->down[control]) {
        return;
    }
    actions->down[control] = true;
    actions->pressed_action[control] = action;
    if (actions->counts[action]++ == 0) {
        action_state_post(actions,
                          (InputEvent){.kind = INPUT_PRESS, .time = now, .action = action});
        actions->repeating = action;
        actions->repeat_time = now + REPEAT_DELAY_SECONDS;
    }
}

void action_state_release(ActionState *actions, Control control, double now)
{
    Action action = actions->pressed_action[control];
    if (actions->down[control] && --actions->counts[action] == 0) {
        action_state_post(actions,
                          (InputEvent){.kind = INPUT_RELEASE, .time = now, .action = action});
    }
    actions->down[control] = false;
}

void action_state_release_all(ActionState *actions, double now)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        action_state_release(actions, control, now);
    }
    action_state_post(actions, (InputEvent){.kind = INPUT_STOP, .time = now});
}

static bool repeats(Action action)
{
    return (action >= ACTION_UP && action <= ACTION_RIGHT) || action == ACTION_ZOOM_IN ||
           action == ACTION_ZOOM_OUT || action == ACTION_MAP_ZOOM_IN ||
           action == ACTION_MAP_ZOOM_OUT;
}

bool action_state_next(ActionState *actions, double now, InputEvent *event)
{
    if (actions->events_read < actions->events->len) {
        *event = g_array_index(actions->events, InputEvent, actions->events_read++);
        return true;
    }
    g_array_set_size(actions->events, 0);
    actions->events_read = 0;

    Action action = actions->repeating;
    if (!repeats(action) || actions->counts[action] == 0 || now < actions->repeat_time) {
        return false;
    }
    // Repeats missed during a stall are dropped.
    actions->repeat_time = MAX(actions->repeat_time + REPEAT_SECONDS, now + REPEAT_SECONDS / 2);
    *event = (InputEvent){.kind = INPUT_PRESS, .time = now, .action = action, .repeated = true};
    return true;
}
