#include "app/window/menus/pages.h"

static const struct {
    const char *heading;
    const char *add;
    const char *ask;
} DEVICES[DEVICE_COUNT] = {
    [DEVICE_KEYBOARD] = {"Keyboard", "Add a key…", "Press a key, or Esc to cancel."},
    [DEVICE_PAD] = {"Gamepad", "Add a button…", "Press a button, or Start to cancel."},
};

static const char *const HEADINGS[ACTION_COUNT] = {
    [ACTION_FORWARD] = "Walking", [ACTION_MAP] = "Window",       [ACTION_PAUSE] = "Playback",
    [ACTION_UP] = "Menus",        [ACTION_LEVEL_UP] = "Automap",
};

static Bindings *bindings_of(const Menus *menus)
{
    return &menus->settings->input.bindings;
}

static const char *label_of(const Menus *menus, Control control)
{
    return control_label(control, input_pad_style(menus->input));
}

// Every binding change goes through here, and is refused if it would make the menus unusable.
static void commit(Menus *menus, const Bindings *changed)
{
    if (bindings_can_navigate_menus(changed, DEVICE_KEYBOARD) &&
        bindings_can_navigate_menus(changed, DEVICE_PAD)) {
        *bindings_of(menus) = *changed;
        menus->request.kind = MENU_SETTINGS_CHANGED;
    } else {
        menus->problem = g_strdup("Not changed: menus need a way up, down and to choose.");
    }
}

// Replaces in place, because prompts show the first slot. `old` may be CONTROL_NONE.
static void replace(Binding *binding, Control old, Control wanted)
{
    binding_remove(binding, wanted);
    for (int i = 0; i < BINDING_SLOTS; i++) {
        if (binding->controls[i] == old) {
            binding->controls[i] = wanted;
            return;
        }
    }
}

// Binds the new control and removes it from conflicting actions. With `swap`, they get the old one.
static void rebind(Menus *menus, int swap)
{
    const Rebinding *change = &menus->rebinding;
    Bindings changed = *bindings_of(menus);
    replace(&changed.of[change->action][change->device], change->old, change->wanted);
    for (Action conflicting;
         bindings_find_conflict(&changed, change->action, change->wanted, &conflicting);) {
        if (swap) {
            replace(&changed.of[conflicting][change->device], change->wanted, change->old);
        } else {
            binding_remove(&changed.of[conflicting][change->device], change->wanted);
        }
    }
    page_leave(menus, 0);
    commit(menus, &changed);
}

// Returns NULL if there is no conflict.
static char *describe_conflict(const Menus *menus, Action action, Control control)
{
    Action conflicting;
    if (!bindings_find_conflict(bindings_of(menus), action, control, &conflicting)) {
        return NULL;
    }
    return g_strdup_printf("%s is in use for “%s”.", label_of(menus, control),
                           action_title(conflicting));
}

static void page_conflict(Menus *menus)
{
    const Rebinding *change = &menus->rebinding;
    g_autofree char *conflict = describe_conflict(menus, change->action, change->wanted);
    page_begin(menus, action_title(change->action), conflict);
    if (change->old != CONTROL_NONE) {
        g_autofree char *swap = g_strdup_printf("Swap it for %s", label_of(menus, change->old));
        page_add(menus, (MenuRow){.label = swap}, rebind, true);
    }
    page_add(menus, (MenuRow){.label = "Take it anyway"}, rebind, false);
    page_add(menus, (MenuRow){.label = "Cancel"}, page_leave, 0);
}

static bool is_reserved(Control control)
{
    return !bindings_may_use(ACTION_FORWARD, control);
}

void page_capture_control(Menus *menus, Control control)
{
    Rebinding *change = &menus->rebinding;
    Action conflicting;
    change->wanted = control;
    if (is_reserved(control) || control_device(control) != change->device) {
        page_leave(menus, 0);
    } else if (!*control_name(control)) {
        menus->problem = g_strdup("That key has no name to save it by. Press another.");
    } else if (control == change->old) {
        Bindings changed = *bindings_of(menus);
        binding_remove(&changed.of[change->action][change->device], control);
        page_leave(menus, 0);
        commit(menus, &changed);
    } else if (bindings_find_conflict(bindings_of(menus), change->action, control, &conflicting)) {
        page_leave(menus, 0);
        page_enter(menus, page_conflict, 0);
    } else {
        rebind(menus, false);
    }
}

void page_capture(Menus *menus)
{
    const Rebinding *change = &menus->rebinding;
    g_autoptr(GString) ask = g_string_new(DEVICES[change->device].ask);
    if (change->old != CONTROL_NONE) {
        g_string_append_printf(ask, "\nPress %s itself to remove it.",
                               label_of(menus, change->old));
    }
    page_begin(menus, action_title(change->action), ask->str);
    page_add(menus, (MenuRow){.label = "Cancel"}, page_leave, 0);
}

static void add_control(Menus *menus, int device)
{
    menus->rebinding.device = device;
    menus->rebinding.old = CONTROL_NONE;
    page_enter(menus, page_capture, 0);
}

static void change_control(Menus *menus, int control)
{
    add_control(menus, control_device(control));
    menus->rebinding.old = control;
}

static void restore_action(Menus *menus, int action)
{
    Bindings changed = *bindings_of(menus);
    memcpy(changed.of[action], bindings_default()->of[action], sizeof changed.of[action]);
    commit(menus, &changed);
}

static void page_action(Menus *menus)
{
    Action action = menus->rebinding.action;
    page_begin(menus, action_title(action), NULL);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const Binding *binding = &bindings_of(menus)->of[action][device];
        page_add_heading(menus, DEVICES[device].heading);
        for (int i = 0; i < binding_count(binding); i++) {
            Control control = binding->controls[i];
            g_autofree char *conflict = describe_conflict(menus, action, control);
            MenuRow row = {.value = conflict ? conflict : "change or remove",
                           .tone = conflict ? MENU_TONE_BAD : MENU_TONE_PLAIN};
            row.label = label_of(menus, control);
            if (is_reserved(control)) {
                row = (MenuRow){MENU_ROW_READ_ONLY, row.label, .value = "always"};
            }
            page_add(menus, row, change_control, control);
        }
        if (binding_count(binding) < BINDING_SLOTS) {
            page_add(menus, (MenuRow){.label = DEVICES[device].add}, add_control, device);
        }
    }
    page_add(menus, (MenuRow){.label = "Restore the default"}, restore_action, action);
}

static void enter_action(Menus *menus, int action)
{
    menus->rebinding.action = action;
    page_enter(menus, page_action, 0);
}

static void restore_all(Menus *menus, G_GNUC_UNUSED int item)
{
    commit(menus, bindings_default());
}

static void add_action(Menus *menus, Action action)
{
    g_autofree char *conflict = NULL;
    g_autoptr(GString) keys = g_string_new(NULL);
    g_autoptr(GString) buttons = g_string_new(NULL);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const Binding *binding = &bindings_of(menus)->of[action][device];
        GString *list = device == DEVICE_PAD ? buttons : keys;
        for (int i = 0; i < binding_count(binding); i++) {
            g_string_append_printf(list, "%s%s", i ? ", " : "",
                                   label_of(menus, binding->controls[i]));
            conflict = conflict ? conflict : describe_conflict(menus, action, binding->controls[i]);
        }
        g_string_append(list, list->len ? "" : "–");
    }
    // The columns fit only the first few controls, so the help line lists them all.
    g_autofree char *all = g_strdup_printf("%s  ·  %s", keys->str, buttons->str);
    MenuRow row = {MENU_ROW_BUTTON,
                   action_title(action),
                   keys->str,
                   buttons->str,
                   conflict ? conflict : all,
                   .tone = conflict ? MENU_TONE_BAD : MENU_TONE_PLAIN};
    page_add(menus, row, enter_action, action);
}

void page_controls(Menus *menus)
{
    page_begin(menus, "Controls",
               menus->has_master ? "While you are game master, the keys on your tools come first."
                                 : NULL);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (HEADINGS[action]) {
            MenuRow heading = {MENU_ROW_HEADING, HEADINGS[action], DEVICES[DEVICE_KEYBOARD].heading,
                               .second_value = DEVICES[DEVICE_PAD].heading};
            page_add(menus, heading, NULL, 0);
        }
        add_action(menus, action);
    }
    page_add(menus, (MenuRow){.label = "Restore the defaults"}, restore_all, 0);
}
