// Merges all connected gamepads into one state. Owns SDL's game controller subsystem.
#pragma once

#include <SDL_events.h>

#include "input/stick.h"

// The controls that are down, a bit for each from CONTROL_STICK_UP on.
typedef uint32_t PadControls;

static inline PadControls pad_control_bit(Control control)
{
    return control_device(control) == DEVICE_PAD ? 1U << (control - CONTROL_STICK_UP) : 0;
}

typedef struct PadState {
    PadControls down;
    Tilt left; // with the dead zone applied
    Tilt right;
} PadState;

typedef struct Pads Pads;

Pads *pads_new(void);
void pads_free(Pads *pads);

// Accepts any SDL event. Returns false if it is not a pad event.
bool pads_handle(Pads *pads, const SDL_Event *event, float dead_zone);

PadState pads_state(const Pads *pads, float dead_zone);

// Both apply to the pad that was last used.
PadStyle pads_style(const Pads *pads);
void pads_rumble(Pads *pads, float strength, float seconds);
