#include "input/control.h"

#include <SDL_keyboard.h>
#include <glib.h>

// Names by PadStyle. The first is used in the settings file and as the fallback. Keys are listed
// only where SDL's name would be ambiguous in a list.
static const char *const NAMES[CONTROL_COUNT][PAD_NINTENDO + 1] = {
    [CONTROL_KEY(COMMA)] = {"Comma"},
    [CONTROL_KEY(KP_COMMA)] = {"Keypad Comma"},
    [CONTROL_KEY(RETURN)] = {"Enter"},
    [CONTROL_KEY(RETURN2)] = {"Return 2"},
    [CONTROL_KEY(ESCAPE)] = {"Esc"},
    [CONTROL_KEY(NONUSHASH)] = {"Non-US Hash"},
    [CONTROL_KEY(KP_HASH)] = {"Keypad Hash"},
    [CONTROL_KEY(NONUSBACKSLASH)] = {"Non-US Backslash"},
    [CONTROL_MOUSE_MIDDLE] = {"Middle click"},
    [CONTROL_MOUSE_BACK] = {"Mouse back"},
    [CONTROL_MOUSE_FORWARD] = {"Mouse forward"},
    [CONTROL_WHEEL_UP] = {"Wheel up"},
    [CONTROL_WHEEL_DOWN] = {"Wheel down"},
    [CONTROL_STICK_UP] = {"Stick up"},
    [CONTROL_STICK_RIGHT] = {"Stick right"},
    [CONTROL_STICK_DOWN] = {"Stick down"},
    [CONTROL_STICK_LEFT] = {"Stick left"},
    [CONTROL_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [CONTROL_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
    [CONTROL_BUTTON(A)] = {"A", "Cross"},
    [CONTROL_BUTTON(B)] = {"B", "Circle"},
    [CONTROL_BUTTON(X)] = {"X", "Square"},
    [CONTROL_BUTTON(Y)] = {"Y", "Triangle"},
    [CONTROL_BUTTON(BACK)] = {"Back", "Share", "Minus"},
    [CONTROL_BUTTON(GUIDE)] = {"Guide", "PS", "Home"},
    [CONTROL_BUTTON(START)] = {"Start", "Options", "Plus"},
    [CONTROL_BUTTON(LEFTSTICK)] = {"LS", "L3"},
    [CONTROL_BUTTON(RIGHTSTICK)] = {"RS", "R3"},
    [CONTROL_BUTTON(LEFTSHOULDER)] = {"LB", "L1", "L"},
    [CONTROL_BUTTON(RIGHTSHOULDER)] = {"RB", "R1", "R"},
    [CONTROL_BUTTON(DPAD_UP)] = {"D-pad up"},
    [CONTROL_BUTTON(DPAD_DOWN)] = {"D-pad down"},
    [CONTROL_BUTTON(DPAD_LEFT)] = {"D-pad left"},
    [CONTROL_BUTTON(DPAD_RIGHT)] = {"D-pad right"},
    [CONTROL_BUTTON(MISC1)] = {"Misc", "Mic", "Capture"},
    [CONTROL_BUTTON(PADDLE1)] = {"Paddle 1"},
    [CONTROL_BUTTON(PADDLE2)] = {"Paddle 2"},
    [CONTROL_BUTTON(PADDLE3)] = {"Paddle 3"},
    [CONTROL_BUTTON(PADDLE4)] = {"Paddle 4"},
    [CONTROL_BUTTON(TOUCHPAD)] = {"Touchpad"},
};

const char *control_name(Control control)
{
    return NAMES[control][0] ? NAMES[control][0] : SDL_GetScancodeName((SDL_Scancode)control);
}

Control control_named(Device device, const char *name)
{
    for (int control = CONTROL_NONE + 1; *name && control < CONTROL_COUNT; control++) {
        if (control_device(control) == device &&
            g_ascii_strcasecmp(name, control_name(control)) == 0) {
            return control;
        }
    }
    return device == DEVICE_KEYBOARD ? (Control)SDL_GetScancodeFromName(name) : CONTROL_NONE;
}

const char *control_label(Control control, PadStyle style)
{
    if (control < CONTROL_MOUSE_MIDDLE) {
        SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)control);
        if (!(key & SDLK_SCANCODE_MASK) && g_unichar_isgraph(key)) {
            return SDL_GetKeyName(key);
        }
    }
    return NAMES[control][style] ? NAMES[control][style] : control_name(control);
}
