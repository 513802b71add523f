// Which controls ask for which action, in which context.
#pragma once

#include "input/action.h"
#include "input/control.h"

// What the player is doing. The first four combine: CONTEXT_WALK | CONTEXT_ORBIT. Where two give a
// control a meaning, the later one wins.
typedef enum InputContext {
    CONTEXT_WALK = 1 << 0,
    CONTEXT_FREE_WALK = 1 << 1, // the stick strafes where it would turn
    CONTEXT_ORBIT = 1 << 2,     // and so do the arrow keys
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

// What a control means just now, if anything.
bool bindings_find(const Bindings *bindings, InputContext context, Control control, Action *action);

// The first control that gives the action just now, or CONTROL_NONE.
Control bindings_first(const Bindings *bindings, InputContext context, Action action,
                       Device device);

// Whether another action, wanted at the same time as this one, has the control.
bool bindings_find_rival(const Bindings *bindings, Action action, Control control, Action *rival);

// Esc and Start always lead to the menu and out of it, so no other action may have them.
bool bindings_may_use(Action action, Control control);

// Whether the device can still move through a menu and choose, and so undo any other change.
bool bindings_work_menus(const Bindings *bindings, Device device);
// Gives those actions their default controls on the device.
void bindings_restore_menus(Bindings *bindings, Device device);
