// Tracks which controls and actions are held, and queues press, release and repeat events.
#pragma once

#include <glib.h>

#include "input/input_event.h"

typedef struct ActionState {
    bool down[CONTROL_COUNT];
    // Recorded at the press, so that rebinding cannot leave an action stuck.
    Action pressed_action[CONTROL_COUNT];
    int counts[ACTION_COUNT]; // number of controls holding each action
    Action repeating;         // the most recently pressed action
    double repeat_time;
    GArray *events;
    guint events_read;
} ActionState;

void action_state_init(ActionState *actions);
void action_state_clear(ActionState *actions);

// An action is pressed when its first control goes down, and released when its last comes up.
void action_state_press(ActionState *actions, Control control, Action action, double now);
void action_state_release(ActionState *actions, Control control, double now);
void action_state_release_all(ActionState *actions, double now);

void action_state_post(ActionState *actions, InputEvent event);
bool action_state_next(ActionState *actions, double now, InputEvent *event);
