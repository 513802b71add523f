// A physical input: a key by scancode, a mouse button, or a pad's button, trigger or stick
// direction.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <stdbool.h>

// The mouse counts as part of the keyboard.
typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD } Device;
enum { DEVICE_COUNT = DEVICE_PAD + 1 };

// A key is its SDL scancode, and a pad's button is CONTROL_BUTTONS plus its SDL number.
typedef enum Control {
    CONTROL_NONE,
    CONTROL_MOUSE_MIDDLE = SDL_NUM_SCANCODES,
    CONTROL_MOUSE_BACK,
    CONTROL_MOUSE_FORWARD,
    CONTROL_WHEEL_UP,
    CONTROL_WHEEL_DOWN,
    CONTROL_STICK_UP, // left stick; the right stick always controls the camera
    CONTROL_STICK_RIGHT,
    CONTROL_STICK_DOWN,
    CONTROL_STICK_LEFT,
    CONTROL_LEFT_TRIGGER,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_BUTTONS,
} Control;
enum { CONTROL_COUNT = CONTROL_BUTTONS + SDL_CONTROLLER_BUTTON_TOUCHPAD + 1 };

#define CONTROL_KEY(name) ((Control)SDL_SCANCODE_##name)
#define CONTROL_BUTTON(name) ((Control)(CONTROL_BUTTONS + SDL_CONTROLLER_BUTTON_##name))

// Selects which button names to show.
typedef enum PadStyle { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO } PadStyle;

static inline Device control_device(Control control)
{
    return control >= CONTROL_STICK_UP ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static inline bool control_is_stick(Control control)
{
    return control >= CONTROL_STICK_UP && control <= CONTROL_STICK_LEFT;
}

// The name in the settings file, the same in every layout. Empty for a key that SDL cannot name.
const char *control_name(Control control);
// Ignores case. Returns CONTROL_NONE if the device has no control of that name.
Control control_named(Device device, const char *name);

// The label to display, in the user's keyboard layout. Valid until the next call.
const char *control_label(Control control, PadStyle style);
