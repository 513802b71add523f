// Turns SDL's events into actions, in the order they happened, and into analogue values.
// Owns the gamepads. Times are seconds on the caller's clock.
//
//     while (SDL_PollEvent(&sdl_event)) {
//         input_handle(input, &sdl_event, now);
//         while (input_next(input, now, &event)) { ... } // may change the context
//     }
//     while (input_next(input, now, &event)) { ... } // auto-repeat
#pragma once

#include <SDL_events.h>
#include <glib.h>

#include "input/bindings.h"
#include "input/input_event.h"
#include "input/stick.h"

typedef struct InputOptions {
    Bindings bindings;
    float sensitivity; // 1 is normal
    float dead_zone;
    bool invert_look;
    bool pad_unfocused;
    bool rumble;
} InputOptions;

// For free walking.
typedef struct Steering {
    Tilt move;  // right and forward, no longer than 1
    float turn; // from the turn keys: -1 is left and 1 right
} Steering;

// Camera rotation requested since the last input_take_look.
typedef struct LookInput {
    float right_radians;
    float up_radians;
    bool held; // the right button is down, the mouse is captured or the right stick is tilted
} LookInput;

typedef struct Input Input;

// Create it after the window. It starts in CONTEXT_WALK. The options are borrowed, and changes to
// them apply immediately.
Input *input_new(const InputOptions *options);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

// Accepts any SDL event. Returns true for player activity; stick drift does not count.
bool input_handle(Input *input, const SDL_Event *event, double now);
bool input_next(Input *input, double now, InputEvent *event);

// Changing context releases all actions, except between two walking contexts.
void input_set_context(Input *input, InputContext context, double now);

// Positions the input method's candidate list, in pixels.
void input_place_candidates(const Input *input, int x, int y);
// While the mouse is captured, moving it turns the camera without a button. The caller captures it.
void input_set_mouse_captured(Input *input, bool captured);
// Drawable pixels per window point, for HiDPI displays.
void input_set_pixel_ratio(Input *input, float ratio);

bool input_is_held(const Input *input, Action action);
Steering input_steering(const Input *input);
LookInput input_take_look(Input *input, float frame_seconds);

Prompts input_prompts(const Input *input);
PadStyle input_pad_style(const Input *input);

// Rumbles the pad if it was the last device used. Strength is 0 to 1.
void input_rumble(Input *input, float strength, float seconds);
