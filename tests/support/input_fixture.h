// An Input with default settings, a virtual pad and a clock that the test sets. Needs no window.
#pragma once

#include "app/settings/settings.h"
#include "support/virtual_pad.h"

typedef struct InputFixture {
    Settings settings;
    Input *input;
    VirtualPad *pad;
    double now;
} InputFixture;

// For cmocka: the state is an InputFixture.
int input_fixture_set_up(void **state);
int input_fixture_tear_down(void **state);

void input_fixture_send(InputFixture *fixture, SDL_Event event);
void input_fixture_set_key(InputFixture *fixture, SDL_Scancode key, bool down);
void input_fixture_tap(InputFixture *fixture, SDL_Scancode key);

// Reads SDL's queue, as a window would, until the input has something to say.
bool input_fixture_next(InputFixture *fixture, InputEvent *event);
