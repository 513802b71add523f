#include "input/pads.h"

#include <SDL.h>
#include <glib.h>

typedef struct Pad {
    SDL_JoystickID id;
    SDL_GameController *controller;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    Control direction; // the left stick as a D-pad
    PadControls down;  // buttons and triggers
} Pad;

struct Pads {
    GPtrArray *all;
    SDL_JoystickID last_used;
};

static void pad_free(void *pad)
{
    SDL_GameControllerClose(((Pad *)pad)->controller);
    g_free(pad);
}

static Pad *find(const Pads *pads, SDL_JoystickID id)
{
    for (guint i = 0; i < pads->all->len; i++) {
        Pad *pad = g_ptr_array_index(pads->all, i);
        if (pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static void plug_in(Pads *pads, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_GameController *controller = find(pads, id) ? NULL : SDL_GameControllerOpen(device_index);
    if (controller) {
        Pad *pad = g_new(Pad, 1);
        *pad = (Pad){.id = id, .controller = controller};
        g_ptr_array_add(pads->all, pad);
    }
}

Pads *pads_new(void)
{
    // Always receive pad events; input.c applies the setting for an unfocused window.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // If this fails, no pads are found and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    Pads *pads = g_new(Pads, 1);
    *pads = (Pads){.all = g_ptr_array_new_with_free_func(pad_free), .last_used = -1};
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        plug_in(pads, i);
    }
    return pads;
}

void pads_free(Pads *pads)
{
    g_ptr_array_unref(pads->all);
    g_free(pads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static Tilt tilt_of(const Pad *pad, SDL_GameControllerAxis x_axis)
{
    return (Tilt){pad->axes[x_axis], -pad->axes[x_axis + 1]};
}

static void set_down(Pad *pad, Control control, bool down)
{
    pad->down = down ? pad->down | pad_control_bit(control) : pad->down & ~pad_control_bit(control);
}

// SDL reports x and y as separate events. Acting between the two would give a false direction.
static bool y_follows(const SDL_ControllerAxisEvent *event)
{
    SDL_Event next;
    return event->axis == SDL_CONTROLLER_AXIS_LEFTX &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, event->type, event->type) == 1 &&
           next.caxis.which == event->which && next.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY;
}

static void move_axis(Pad *pad, const SDL_ControllerAxisEvent *event, float dead_zone)
{
    float value = MAX((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    pad->axes[event->axis] = value;
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        Control trigger = CONTROL_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        bool was_down = pad->down & pad_control_bit(trigger);
        set_down(pad, trigger, was_down ? value > TILT_RELEASE : value >= TILT_PRESS);
    } else if (!y_follows(event)) {
        pad->direction =
            stick_direction(tilt_of(pad, SDL_CONTROLLER_AXIS_LEFTX), dead_zone, pad->direction);
    }
}

bool pads_handle(Pads *pads, const SDL_Event *event, float dead_zone)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which);
        return true;
    }
    bool axis = event->type == SDL_CONTROLLERAXISMOTION;
    bool button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    bool removed = event->type == SDL_CONTROLLERDEVICEREMOVED;
    // All three event structs store the pad's id at the same offset.
    Pad *pad = axis || button || removed ? find(pads, event->cdevice.which) : NULL;
    if (!pad) {
        return false;
    }
    if (removed) {
        return g_ptr_array_remove(pads->all, pad);
    }
    if (axis) {
        move_axis(pad, &event->caxis, dead_zone);
    } else if (CONTROL_BUTTONS + event->cbutton.button < CONTROL_COUNT) {
        set_down(pad, CONTROL_BUTTONS + event->cbutton.button, event->cbutton.state == SDL_PRESSED);
    }
    if (pad->down || pad->direction != CONTROL_NONE) {
        pads->last_used = pad->id;
    }
    return true;
}

static Tilt added(Tilt sum, Tilt tilt)
{
    return tilt_limit((Tilt){sum.x + tilt.x, sum.y + tilt.y});
}

PadState pads_state(const Pads *pads, float dead_zone)
{
    PadState all = {0};
    for (guint i = 0; i < pads->all->len; i++) {
        const Pad *pad = g_ptr_array_index(pads->all, i);
        all.down |= pad->down | pad_control_bit(pad->direction);
        all.left =
            added(all.left, stick_smooth(tilt_of(pad, SDL_CONTROLLER_AXIS_LEFTX), dead_zone));
        all.right =
            added(all.right, stick_smooth(tilt_of(pad, SDL_CONTROLLER_AXIS_RIGHTX), dead_zone));
    }
    return all;
}

PadStyle pads_style(const Pads *pads)
{
    const Pad *pad = find(pads, pads->last_used);
    switch (pad ? SDL_GameControllerGetType(pad->controller) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

void pads_rumble(Pads *pads, float strength, float seconds)
{
    const Pad *pad = find(pads, pads->last_used);
    if (pad) {
        Uint16 level = (Uint16)(CLAMP(strength, 0, 1) * UINT16_MAX);
        SDL_GameControllerRumble(pad->controller, level, level / 2, (Uint32)(seconds * 1000));
    }
}
