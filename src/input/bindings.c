#include "input/bindings.h"

#include <glib.h>

#define KEY CONTROL_KEY
#define PAD CONTROL_BUTTON

static const Bindings DEFAULTS = {{
    [ACTION_FORWARD] = {{{KEY(W), KEY(UP), KEY(KP_8)}}, {{PAD(DPAD_UP), CONTROL_STICK_UP}}},
    [ACTION_BACK] = {{{KEY(S), KEY(DOWN), KEY(KP_2), KEY(KP_5)}},
                     {{PAD(DPAD_DOWN), CONTROL_STICK_DOWN}}},
    [ACTION_STRAFE_LEFT] = {{{KEY(A), KEY(KP_4)}}, {{PAD(LEFTSHOULDER), CONTROL_LEFT_TRIGGER}}},
    [ACTION_STRAFE_RIGHT] = {{{KEY(D), KEY(KP_6)}}, {{PAD(RIGHTSHOULDER), CONTROL_RIGHT_TRIGGER}}},
    [ACTION_TURN_LEFT] = {{{KEY(Q), KEY(LEFT), KEY(KP_7)}}, {{PAD(DPAD_LEFT), CONTROL_STICK_LEFT}}},
    [ACTION_TURN_RIGHT] = {{{KEY(E), KEY(RIGHT), KEY(KP_9)}},
                           {{PAD(DPAD_RIGHT), CONTROL_STICK_RIGHT}}},
    [ACTION_USE] = {{{KEY(F), KEY(SPACE), KEY(KP_0)}}, {{PAD(A)}}},
    [ACTION_RUN] = {{{KEY(LCTRL), KEY(RCTRL)}}, {{PAD(LEFTSTICK)}}},
    [ACTION_UNDO] = {{{KEY(Z), KEY(BACKSPACE)}}, {{PAD(B)}}},
    [ACTION_REDO] = {{{KEY(Y)}}},
    [ACTION_SEE_THROUGH] = {{{KEY(LSHIFT), KEY(RSHIFT)}}, {{PAD(X)}}},
    [ACTION_FREE_WALK] = {{{KEY(V)}}, {{PAD(Y)}}},
    [ACTION_ORBIT] = {{{KEY(C)}}, {{PAD(RIGHTSTICK)}}},
    [ACTION_ZOOM_IN] = {{{CONTROL_WHEEL_UP, KEY(EQUALS), KEY(KP_PLUS)}}, {{PAD(DPAD_UP)}}},
    [ACTION_ZOOM_OUT] = {{{CONTROL_WHEEL_DOWN, KEY(MINUS), KEY(KP_MINUS)}}, {{PAD(DPAD_DOWN)}}},
    [ACTION_MAP] = {{{KEY(M), KEY(TAB)}}, {{PAD(BACK)}}},
    [ACTION_MENU] = {{{KEY(ESCAPE), CONTROL_MOUSE_MIDDLE}}, {{PAD(START)}}},
    [ACTION_HUD] = {{{KEY(H)}}},
    [ACTION_DEBUG] = {{{KEY(F3)}}},
    [ACTION_MUTE] = {{{KEY(F8)}}},
    [ACTION_FULL_SCREEN] = {{{KEY(F11)}}},
    [ACTION_SCREENSHOT] = {{{KEY(F12)}}},
    [ACTION_PAUSE] = {{{KEY(SPACE), KEY(P)}}, {{PAD(A)}}},
    [ACTION_SINGLE_STEP] = {{{KEY(PERIOD)}}, {{PAD(Y)}}},
    [ACTION_SLOWER] = {{{KEY(LEFTBRACKET)}}, {{PAD(LEFTSHOULDER)}}},
    [ACTION_FASTER] = {{{KEY(RIGHTBRACKET)}}, {{PAD(RIGHTSHOULDER)}}},
    [ACTION_UP] = {{{KEY(UP), KEY(W), KEY(KP_8)}}, {{PAD(DPAD_UP), CONTROL_STICK_UP}}},
    [ACTION_DOWN] = {{{KEY(DOWN), KEY(S), KEY(KP_2)}}, {{PAD(DPAD_DOWN), CONTROL_STICK_DOWN}}},
    [ACTION_LEFT] = {{{KEY(LEFT), KEY(A), KEY(KP_4)}}, {{PAD(DPAD_LEFT), CONTROL_STICK_LEFT}}},
    [ACTION_RIGHT] = {{{KEY(RIGHT), KEY(D), KEY(KP_6)}}, {{PAD(DPAD_RIGHT), CONTROL_STICK_RIGHT}}},
    [ACTION_ACCEPT] = {{{KEY(RETURN), KEY(SPACE), KEY(F), KEY(KP_ENTER)}}, {{PAD(A)}}},
    [ACTION_CANCEL] = {{{KEY(ESCAPE), KEY(BACKSPACE)}}, {{PAD(B)}}},
    [ACTION_LEVEL_UP] = {{{KEY(PAGEUP), KEY(Q)}}, {{PAD(LEFTSHOULDER)}}},
    [ACTION_LEVEL_DOWN] = {{{KEY(PAGEDOWN), KEY(E)}}, {{PAD(RIGHTSHOULDER)}}},
    [ACTION_NOTE] = {{{KEY(N)}}, {{PAD(X)}}},
    [ACTION_MAP_ZOOM_IN] = {{{KEY(EQUALS), KEY(KP_PLUS), CONTROL_WHEEL_UP}},
                            {{CONTROL_RIGHT_TRIGGER}}},
    [ACTION_MAP_ZOOM_OUT] = {{{KEY(MINUS), KEY(KP_MINUS), CONTROL_WHEEL_DOWN}},
                             {{CONTROL_LEFT_TRIGGER}}},
}};

// The contexts for each range of actions, up to and including `last`.
static const struct {
    Action last;
    InputContext contexts;
} GROUPS[] = {
    {ACTION_ORBIT, CONTEXT_WALK},
    {ACTION_ZOOM_OUT, CONTEXT_ORBIT},
    {ACTION_MAP, CONTEXT_WALK | CONTEXT_MAP},
    {ACTION_HUD, CONTEXT_WALK},
    {ACTION_SCREENSHOT, CONTEXT_WALK | CONTEXT_MENU | CONTEXT_MAP},
    {ACTION_FASTER, CONTEXT_PLAYBACK},
    {ACTION_CANCEL, CONTEXT_MENU | CONTEXT_MAP},
    {ACTION_MAP_ZOOM_OUT, CONTEXT_MAP},
};

static const Action MENU_ESSENTIALS[] = {ACTION_UP, ACTION_DOWN, ACTION_ACCEPT};

int binding_count(const Binding *binding)
{
    int count = 0;
    while (count < BINDING_SLOTS && binding->controls[count] != CONTROL_NONE) {
        count++;
    }
    return count;
}

bool binding_has(const Binding *binding, Control control)
{
    for (int i = 0; i < binding_count(binding); i++) {
        if (binding->controls[i] == control) {
            return true;
        }
    }
    return false;
}

void binding_add(Binding *binding, Control control)
{
    int count = binding_count(binding);
    if (count < BINDING_SLOTS && !binding_has(binding, control)) {
        binding->controls[count] = control;
    }
}

void binding_remove(Binding *binding, Control control)
{
    Binding rest = {0};
    for (int i = 0, kept = 0; i < BINDING_SLOTS; i++) {
        if (binding->controls[i] != control) {
            rest.controls[kept++] = binding->controls[i];
        }
    }
    *binding = rest;
}

const Bindings *bindings_default(void)
{
    return &DEFAULTS;
}

static InputContext contexts_of(Action action)
{
    int group = 0;
    while (action > GROUPS[group].last) {
        group++;
    }
    return GROUPS[group].contexts;
}

static bool is_bound(const Bindings *bindings, Action action, Control control)
{
    return binding_has(&bindings->of[action][control_device(control)], control);
}

bool bindings_find(const Bindings *bindings, InputContext context, Control control, Action *action)
{
    if (control == KEY(ESCAPE)) {
        *action = context & CONTEXT_WALK ? ACTION_MENU : ACTION_CANCEL;
        return true;
    }
    if (context & CONTEXT_MENU && (control == CONTROL_WHEEL_UP || control == CONTROL_WHEEL_DOWN)) {
        return false; // the wheel scrolls menus
    }
    // Search backwards, so that playback overrides walking, and menu actions override window
    // actions.
    for (int candidate = ACTION_COUNT - 1; candidate >= 0; candidate--) {
        if (contexts_of(candidate) & context && is_bound(bindings, candidate, control)) {
            *action = candidate;
            return true;
        }
    }
    // The control that opens the menu also closes it, unless it has another binding there.
    *action = ACTION_MENU;
    return control == PAD(START) || is_bound(bindings, ACTION_MENU, control);
}

bool bindings_find_conflict(const Bindings *bindings, Action action, Control control,
                            Action *conflicting)
{
    for (Action other = 0; other <= ACTION_MAP_ZOOM_OUT; other++) {
        if (other != action && contexts_of(other) & contexts_of(action) &&
            is_bound(bindings, other, control)) {
            *conflicting = other;
            return true;
        }
    }
    return false;
}

bool bindings_may_use(Action action, Control control)
{
    if (control == KEY(ESCAPE)) {
        return action == ACTION_MENU || action == ACTION_CANCEL;
    }
    return control != PAD(START) || action == ACTION_MENU;
}

Control bindings_first(const Bindings *bindings, InputContext context, Action action, Device device)
{
    const Binding *binding = &bindings->of[action][device];
    for (int i = 0; i < binding_count(binding); i++) {
        Action found;
        if (bindings_find(bindings, context, binding->controls[i], &found) && found == action) {
            return binding->controls[i];
        }
    }
    return CONTROL_NONE;
}

bool bindings_can_navigate_menus(const Bindings *bindings, Device device)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MENU_ESSENTIALS); i++) {
        if (bindings_first(bindings, CONTEXT_MENU, MENU_ESSENTIALS[i], device) == CONTROL_NONE) {
            return false;
        }
    }
    return true;
}

void bindings_restore_menus(Bindings *bindings, Device device)
{
    for (int action = ACTION_UP; action <= ACTION_CANCEL; action++) {
        bindings->of[action][device] = DEFAULTS.of[action][device];
    }
}
