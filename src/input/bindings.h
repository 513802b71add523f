// Maps controls to actions in each input context.
#pragma once

#include "input/action.h"
#include "input/control.h"

// The current input mode. The first four are combined, as in CONTEXT_WALK | CONTEXT_ORBIT. If two
// bind the same control, the later one wins.
typedef enum InputContext {
    CONTEXT_WALK = 1 << 0,
    CONTEXT_FREE_WALK = 1 << 1, // the stick strafes instead of turning
    CONTEXT_ORBIT = 1 << 2,     // the stick and the arrow keys strafe instead of turning
    CONTEXT_PLAYBACK = 1 << 3,
    CONTEXT_MENU = 1 << 4,
    CONTEXT_MAP = 1 << 5,
    CONTEXT_TYPING = 1 << 6,    // keys give text; Enter and Esc accept and cancel
    CONTEXT_REBINDING = 1 << 7, // a press gives INPUT_CONTROL, and no action
} InputContext;

enum { BINDING_SLOTS = 4 };

// The controls of one action on one device; the empty slots come last.
typedef struct Binding {
    Control controls[BINDING_SLOTS];
} Binding;

typedef struct Bindings {
    Binding of[ACTION_COUNT][DEVICE_COUNT];
} Bindings;

int binding_count(const Binding *binding);
bool binding_has(const Binding *binding, Control control);
// Does nothing if there is no room.
void binding_add(Binding *binding, Control control);
void binding_remove(Binding *binding, Control control);

const Bindings *bindings_default(void);

// Finds the action that a control triggers in this context. Returns false if there is none.
bool bindings_find(const Bindings *bindings, InputContext context, Control control, Action *action);

// The first control that triggers the action in this context, or CONTROL_NONE.
Control bindings_first(const Bindings *bindings, InputContext context, Action action,
                       Device device);

// Finds another action that shares a context with `action` and is bound to the control.
bool bindings_find_conflict(const Bindings *bindings, Action action, Control control,
                            Action *conflicting);

// Esc and Start always open and close the menu, so they cannot be bound to other actions.
bool bindings_may_use(Action action, Control control);

// Whether up, down and accept are all usable on the device, so that bindings can still be changed.
bool bindings_can_navigate_menus(const Bindings *bindings, Device device);
// Restores the default controls for the menu actions on the device.
void bindings_restore_menus(Bindings *bindings, Device device);
