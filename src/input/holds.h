// Which controls are holding which actions down, and the queue of events that comes of it.
#pragma once

#include <glib.h>

#include "input/input_event.h"

typedef struct Holds {
    bool down[CONTROL_COUNT];
    Action meaning[CONTROL_COUNT]; // fixed at the press, so that rebinding leaves nothing stuck
    int counts[ACTION_COUNT];      // of the controls holding each action
    Action repeating;              // the latest press
    double repeat_time;
    GArray *events;
    guint events_read;
} Holds;

void holds_init(Holds *holds);
void holds_clear(Holds *holds);

// An action is pressed with the first of its controls, and released with the last.
void holds_press(Holds *holds, Control control, Action action, double now);
void holds_release(Holds *holds, Control control, double now);
void holds_release_all(Holds *holds, double now);

void holds_post(Holds *holds, InputEvent event);
bool holds_next(Holds *holds, double now, InputEvent *event);
