#include "input/input.h"

#include <SDL_hints.h>
#include <math.h>

#include "input/action_state.h"
#include "input/pads.h"

#define MOUSE_RADIANS_PER_POINT 0.003f
#define STICK_RADIANS_PER_SECOND 2.8f

struct Input {
    const InputOptions *options;
    InputContext context;
    ActionState actions;
    Pads *pads;
    Device last_device;
    bool focused;
    bool mouse_captured;
    bool mouse_looking;
    Tilt mouse_travel; // in points, since the last input_take_look
    float pixel_ratio;
    bool composing; // an input method (IME) is consuming key presses
};

Input *input_new(const InputOptions *options)
{
    Input *input = g_new(Input, 1);
    *input = (Input){.options = options,
                     .context = CONTEXT_WALK,
                     .pads = pads_new(),
                     .focused = true,
                     .pixel_ratio = 1};
    action_state_init(&input->actions);
    // Otherwise a long composition is split into several events.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_StopTextInput(); // otherwise an input method would consume key presses
    return input;
}

void input_free(Input *input)
{
    if (input) {
        pads_free(input->pads);
        action_state_clear(&input->actions);
        g_free(input);
    }
}

static void release_all(Input *input, double now)
{
    action_state_release_all(&input->actions, now);
    input->mouse_looking = false;
    input->mouse_travel = (Tilt){0};
}

void input_set_context(Input *input, InputContext context, double now)
{
    if (context == input->context) {
        return;
    }
    if (context & CONTEXT_TYPING) {
        SDL_StartTextInput();
    } else if (input->context & CONTEXT_TYPING) {
        SDL_StopTextInput();
    }
    if (!(context & input->context & CONTEXT_WALK)) {
        release_all(input, now);
    }
    input->context = context;
    input->composing = false;
}

void input_set_mouse_captured(Input *input, bool captured)
{
    input->mouse_captured = captured;
}

void input_set_pixel_ratio(Input *input, float ratio)
{
    input->pixel_ratio = ratio;
}

void input_place_candidates(const Input *input, int x, int y)
{
    SDL_SetTextInputRect(&(SDL_Rect){(int)((float)x / input->pixel_ratio),
                                     (int)((float)y / input->pixel_ratio), 1, 1});
}

static bool find_while_typing(const Bindings *bindings, Control control, Action *action)
{
    if (control == CONTROL_KEY(RETURN) || control == CONTROL_KEY(KP_ENTER)) {
        *action = ACTION_ACCEPT;
        return true;
    }
    return (control_device(control) == DEVICE_PAD || control == CONTROL_KEY(ESCAPE)) &&
           bindings_find(bindings, CONTEXT_MENU, control, action);
}

// When the camera has its own turn controls, left and right strafe instead of turning.
static bool strafes_instead(InputContext context, Control control)
{
    if (control == CONTROL_KEY(LEFT) || control == CONTROL_KEY(RIGHT)) {
        return context & CONTEXT_ORBIT;
    }
    return control_is_stick(control) && context & (CONTEXT_FREE_WALK | CONTEXT_ORBIT);
}

static void press(Input *input, Control control, double now)
{
    input->last_device = control_device(control);
    if (input->context & CONTEXT_REBINDING) {
        action_state_post(&input->actions,
                          (InputEvent){.kind = INPUT_CONTROL, .time = now, .control = control});
        return;
    }
    const Bindings *bindings = &input->options->bindings;
    Action action;
    if (input->context & CONTEXT_TYPING
            ? !find_while_typing(bindings, control, &action)
            : !bindings_find(bindings, input->context, control, &action)) {
        return;
    }
    if (strafes_instead(input->context, control) &&
        (action == ACTION_TURN_LEFT || action == ACTION_TURN_RIGHT)) {
        action = action == ACTION_TURN_LEFT ? ACTION_STRAFE_LEFT : ACTION_STRAFE_RIGHT;
    }
    action_state_press(&input->actions, control, action, now);
}

static void set_control(Input *input, Control control, bool down, double now)
{
    if (down) {
        press(input, control, now);
    } else {
        action_state_release(&input->actions, control, now);
    }
}

static void handle_key(Input *input, const SDL_KeyboardEvent *event, double now)
{
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    bool switching_windows = key == SDL_SCANCODE_TAB && event->keysym.mod & (KMOD_ALT | KMOD_GUI);
    if (down && input->composing) {
        return;
    }
    if (down && key == SDL_SCANCODE_BACKSPACE && input->context & CONTEXT_TYPING) {
        action_state_post(&input->actions, (InputEvent){.kind = INPUT_ERASE, .time = now});
    } else if (!down || !(event->repeat || switching_windows)) {
        set_control(input, (Control)key, down, now);
    }
}

static bool mouse_is_looking(const Input *input)
{
    return input->context & CONTEXT_WALK && input->focused &&
           (input->mouse_looking || input->mouse_captured);
}

static void post_pointer(Input *input, InputEvent event)
{
    if (!(input->context & CONTEXT_WALK) || event.kind == INPUT_CLICK) {
        int *lengths[] = {&event.x, &event.y, &event.dx, &event.dy};
        for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
            *lengths[i] = (int)lroundf((float)*lengths[i] * input->pixel_ratio);
        }
        action_state_post(&input->actions, event);
    }
}

static void handle_motion(Input *input, const SDL_MouseMotionEvent *event, double now)
{
    if (mouse_is_looking(input)) {
        input->mouse_travel.x += (float)event->xrel;
        input->mouse_travel.y -= (float)event->yrel;
    }
    InputKind kind = event->state & SDL_BUTTON_LMASK ? INPUT_DRAG : INPUT_POINT;
    post_pointer(input, (InputEvent){kind, now, .x = event->x, .y = event->y, .dx = event->xrel,
                                     .dy = event->yrel});
}

static void handle_mouse_button(Input *input, const SDL_MouseButtonEvent *event, double now)
{
    static const Control BINDABLE[] = {[SDL_BUTTON_MIDDLE] = CONTROL_MOUSE_MIDDLE,
                                       [SDL_BUTTON_X1] = CONTROL_MOUSE_BACK,
                                       [SDL_BUTTON_X2] = CONTROL_MOUSE_FORWARD};
    bool down = event->state == SDL_PRESSED;
    input->last_device = DEVICE_KEYBOARD;
    if (event->button < G_N_ELEMENTS(BINDABLE) && BINDABLE[event->button] != CONTROL_NONE) {
        set_control(input, BINDABLE[event->button], down, now);
    } else if (event->button == SDL_BUTTON_LEFT && down) {
        post_pointer(input, (InputEvent){INPUT_CLICK, now, .x = event->x, .y = event->y});
    } else if (event->button == SDL_BUTTON_RIGHT && input->context & CONTEXT_WALK) {
        input->mouse_looking = down;
    } else if (event->button == SDL_BUTTON_RIGHT && down) {
        action_state_post(&input->actions, (InputEvent){INPUT_PRESS, now, .action = ACTION_CANCEL});
        action_state_post(&input->actions,
                          (InputEvent){INPUT_RELEASE, now, .action = ACTION_CANCEL});
    }
}

static void handle_wheel(Input *input, int notches_up, double now)
{
    if (input->context & CONTEXT_MENU) {
        action_state_post(&input->actions, (InputEvent){INPUT_SCROLL, now, .dy = -notches_up});
        return;
    }
    Control control = notches_up > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN;
    for (int i = 0; i < abs(notches_up); i++) {
        press(input, control, now);
        action_state_release(&input->actions, control, now);
    }
}

static PadState live_pads(const Input *input)
{
    bool live = input->focused || input->options->pad_unfocused;
    return live ? pads_state(input->pads, input->options->dead_zone) : (PadState){0};
}

static bool is_tilted(Tilt tilt)
{
    return tilt.x != 0 || tilt.y != 0;
}

static bool handle_pads(Input *input, const SDL_Event *event, double now)
{
    PadControls before = live_pads(input).down;
    if (!pads_handle(input->pads, event, input->options->dead_zone)) {
        return false;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        input->last_device = DEVICE_KEYBOARD;
        release_all(input, now);
        return true;
    }
    PadState after = live_pads(input);
    // Send releases first, so that a rotating stick never holds two directions.
    const PadControls changes[] = {before & ~after.down, after.down & ~before};
    for (int down = false; down <= true; down++) {
        for (int control = CONTROL_STICK_UP; control < CONTROL_COUNT; control++) {
            if (changes[down] & pad_control_bit(control)) {
                set_control(input, control, down, now);
            }
        }
    }
    return before != after.down || is_tilted(after.left) || is_tilted(after.right);
}

static void handle_window(Input *input, SDL_WindowEventID what, double now)
{
    if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->focused = true;
    } else if (what == SDL_WINDOWEVENT_FOCUS_LOST) {
        input->focused = false;
        release_all(input, now);
    }
}

static void handle_text(Input *input, InputKind kind, const char *text, double now)
{
    if (input->context & CONTEXT_TYPING) {
        InputEvent typed = {.kind = kind, .time = now};
        g_strlcpy(typed.text, text, sizeof typed.text);
        input->composing = kind == INPUT_COMPOSITION && *text;
        action_state_post(&input->actions, typed);
    }
}

bool input_handle(Input *input, const SDL_Event *event, double now)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key, now);
        return true;
    case SDL_TEXTINPUT:
        handle_text(input, INPUT_TEXT, event->text.text, now);
        return true;
    case SDL_TEXTEDITING:
        handle_text(input, INPUT_COMPOSITION, event->edit.text, now);
        return true;
    case SDL_TEXTEDITING_EXT:
        handle_text(input, INPUT_COMPOSITION, event->editExt.text, now);
        SDL_free(event->editExt.text);
        return true;
    case SDL_MOUSEMOTION:
        handle_motion(input, &event->motion, now);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse_button(input, &event->button, now);
        return true;
    case SDL_MOUSEWHEEL:
        handle_wheel(input, event->wheel.y, now);
        return true;
    case SDL_WINDOWEVENT:
        handle_window(input, event->window.event, now);
        return false;
    default:
        return handle_pads(input, event, now);
    }
}

bool input_next(Input *input, double now, InputEvent *event)
{
    return action_state_next(&input->actions, now, event);
}

bool input_is_held(const Input *input, Action action)
{
    return input->actions.counts[action] > 0;
}

// Excludes the stick, whose analogue value input_steering adds separately.
static float key_axis(const Input *input, Action negative, Action positive)
{
    int counts[ACTION_COUNT];
    memcpy(counts, input->actions.counts, sizeof counts);
    for (int control = CONTROL_STICK_UP; control <= CONTROL_STICK_LEFT; control++) {
        counts[input->actions.pressed_action[control]] -= input->actions.down[control];
    }
    return (float)((counts[positive] > 0) - (counts[negative] > 0));
}

Steering input_steering(const Input *input)
{
    Tilt move = input->context & CONTEXT_WALK ? live_pads(input).left : (Tilt){0};
    move.x += key_axis(input, ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT);
    move.y += key_axis(input, ACTION_BACK, ACTION_FORWARD);
    return (Steering){tilt_limit(move), key_axis(input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT)};
}

LookInput input_take_look(Input *input, float frame_seconds)
{
    Tilt stick = input->context & CONTEXT_WALK ? live_pads(input).right : (Tilt){0};
    Tilt mouse = input->mouse_travel;
    input->mouse_travel = (Tilt){0};
    float by_stick = input->options->sensitivity * STICK_RADIANS_PER_SECOND * frame_seconds;
    float by_mouse = input->options->sensitivity * MOUSE_RADIANS_PER_POINT;
    float up = stick.y * by_stick + mouse.y * by_mouse;
    return (LookInput){.right_radians = stick.x * by_stick + mouse.x * by_mouse,
                       .up_radians = input->options->invert_look ? -up : up,
                       .held = mouse_is_looking(input) || is_tilted(stick)};
}

Prompts input_prompts(const Input *input)
{
    Prompts prompts = {.pad = input->last_device == DEVICE_PAD};
    const Bindings *bindings = &input->options->bindings;
    PadStyle style = input_pad_style(input);
    for (int action = 0; action < ACTION_COUNT; action++) {
        Control control = bindings_first(bindings, input->context, action, input->last_device);
        // If the action is not active in this context, show its first binding anyway.
        control = control ? control : bindings->of[action][input->last_device].controls[0];
        g_strlcpy(prompts.labels[action], control_label(control, style),
                  sizeof prompts.labels[action]);
    }
    return prompts;
}

PadStyle input_pad_style(const Input *input)
{
    return pads_style(input->pads);
}

void input_rumble(Input *input, float strength, float seconds)
{
    if (input->options->rumble && input->last_device == DEVICE_PAD) {
        pads_rumble(input->pads, strength, seconds);
    }
}
