#include "support/virtual_pad.h"

#include "support/testing.h"

static int count_rumble(void *pad, Uint16 low, Uint16 high)
{
    ((VirtualPad *)pad)->rumbles += low > 0 || high > 0;
    return 0;
}

static void set_axis(VirtualPad *pad, int axis, double value)
{
    Sint16 raw = (Sint16)CLAMP(value * 32768, SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, axis, raw), 0);
}

VirtualPad *virtual_pad_plug(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    VirtualPad *pad = g_new0(VirtualPad, 1);
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                           .userdata = pad,
                                           .Rumble = count_rumble};
    pad->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad->joystick);
    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    SDL_PumpEvents();
    return pad;
}

void virtual_pad_unplug(VirtualPad *pad)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad->joystick)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_PumpEvents();
    SDL_JoystickClose(pad->joystick);
    g_free(pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void virtual_pad_button(VirtualPad *pad, SDL_GameControllerButton button, bool down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, down), 0);
    SDL_PumpEvents();
}

void virtual_pad_tap(VirtualPad *pad, SDL_GameControllerButton button)
{
    virtual_pad_button(pad, button, true);
    virtual_pad_button(pad, button, false);
}

static void set_stick(VirtualPad *pad, SDL_GameControllerAxis x_axis, double x, double y)
{
    set_axis(pad, x_axis, x);
    set_axis(pad, x_axis + 1, -y);
    SDL_PumpEvents();
}

void virtual_pad_left_stick(VirtualPad *pad, double x, double y)
{
    set_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, x, y);
}

void virtual_pad_right_stick(VirtualPad *pad, double x, double y)
{
    set_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, x, y);
}

void virtual_pad_trigger(VirtualPad *pad, SDL_GameControllerAxis trigger, double pull)
{
    set_axis(pad, trigger, 2 * pull - 1);
    SDL_PumpEvents();
}
