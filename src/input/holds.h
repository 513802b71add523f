// Tracks which controls and actions are held, and queues press, release and repeat events.
#pragma once

#include <glib.h>

#include "input/input_event.h"

typedef struct Holds {
    bool down[CONTROL_COUNT];
    // Recorded at the press, so that rebinding cannot leave an action stuck.
    Action meaning[CONTROL_COUNT];
    int counts[ACTION_COUNT]; // number of controls holding each action
    Action repeating;         // the most recently pressed action
    double repeat_time;
    GArray *events;
    guint events_read;
} Holds;

void holds_init(Holds *holds);
void holds_clear(Holds *holds);

// An action is pressed when its first control goes down, and released when its last comes up.
void holds_press(Holds *holds, Control control, Action action, double now);
void holds_release(Holds *holds, Control control, double now);
void holds_release_all(Holds *holds, double now);

void holds_post(Holds *holds, InputEvent event);
bool holds_next(Holds *holds, double now, InputEvent *event);
