#include "support/input_fixture.h"

int desk_set_up(void **state)
{
    Desk *desk = g_new0(Desk, 1);
    desk->settings = settings_default();
    desk->pad = virtual_pad_plug();
    desk->input = input_new(&desk->settings.input);
    *state = desk;
    return 0;
}

int desk_tear_down(void **state)
{
    Desk *desk = *state;
    input_free(desk->input);
    virtual_pad_unplug(desk->pad);
    g_free(desk);
    SDL_Quit();
    return 0;
}

void desk_send(Desk *desk, SDL_Event event)
{
    input_handle(desk->input, &event, desk->now);
}

void desk_set_key(Desk *desk, SDL_Scancode key, bool down)
{
    desk_send(desk, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                        .keysym.scancode = key}});
}

void desk_tap(Desk *desk, SDL_Scancode key)
{
    desk_set_key(desk, key, true);
    desk_set_key(desk, key, false);
}

bool desk_next(Desk *desk, InputEvent *event)
{
    SDL_Event raw;
    while (!input_next(desk->input, desk->now, event)) {
        if (SDL_PeepEvents(&raw, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1) {
            return false;
        }
        desk_send(desk, raw);
    }
    return true;
}
