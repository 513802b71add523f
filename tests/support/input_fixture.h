// An Input with default settings, a virtual pad and a clock that the test sets. Needs no window.
#pragma once

#include "app/settings/settings.h"
#include "support/virtual_pad.h"

typedef struct Desk {
    Settings settings;
    Input *input;
    VirtualPad *pad;
    double now;
} Desk;

// For cmocka: the state is a Desk.
int desk_set_up(void **state);
int desk_tear_down(void **state);

void desk_send(Desk *desk, SDL_Event event);
void desk_set_key(Desk *desk, SDL_Scancode key, bool down);
void desk_tap(Desk *desk, SDL_Scancode key);

// Reads SDL's queue, as a window would, until the input has something to say.
bool desk_next(Desk *desk, InputEvent *event);
