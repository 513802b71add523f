#include "support/input_fixture.h"

int input_fixture_set_up(void **state)
{
    InputFixture *fixture = g_new0(InputFixture, 1);
    fixture->settings = settings_default();
    fixture->pad = virtual_pad_plug();
    fixture->input = input_new(&fixture->settings.input);
    *state = fixture;
    return 0;
}

int input_fixture_tear_down(void **state)
{
    InputFixture *fixture = *state;
    input_free(fixture->input);
    virtual_pad_unplug(fixture->pad);
    g_free(fixture);
    SDL_Quit();
    return 0;
}

void input_fixture_send(InputFixture *fixture, SDL_Event event)
{
    input_handle(fixture->input, &event, fixture->now);
}

void input_fixture_set_key(InputFixture *fixture, SDL_Scancode key, bool down)
{
    input_fixture_send(fixture, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                                    .keysym.scancode = key}});
}

void input_fixture_tap(InputFixture *fixture, SDL_Scancode key)
{
    input_fixture_set_key(fixture, key, true);
    input_fixture_set_key(fixture, key, false);
}

bool input_fixture_next(InputFixture *fixture, InputEvent *event)
{
    SDL_Event raw;
    while (!input_next(fixture->input, fixture->now, event)) {
        if (SDL_PeepEvents(&raw, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1) {
            return false;
        }
        input_fixture_send(fixture, raw);
    }
    return true;
}
