#include "app/settings/moved_keys.h"

#include <string.h>

// Whether an action other than this one has the key, in any context.
static bool is_taken(const Bindings *bindings, Action except, Control key)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (action != (int)except && binding_has(&bindings->of[action][DEVICE_KEYBOARD], key)) {
            return true;
        }
    }
    return false;
}

void moved_keys_settle(Bindings *bindings, bool file_binds_mute)
{
    const Control m = CONTROL_KEY(M);
    Binding *map = &bindings->of[ACTION_MAP][DEVICE_KEYBOARD];
    Binding *mute = &bindings->of[ACTION_MUTE][DEVICE_KEYBOARD];
    bool map_is_default =
        memcmp(map, &bindings_default()->of[ACTION_MAP][DEVICE_KEYBOARD], sizeof *map) == 0;
    if (!file_binds_mute) {
        if (is_taken(bindings, ACTION_MUTE, CONTROL_KEY(F8))) {
            binding_remove(mute, CONTROL_KEY(F8));
        }
        bool map_leaves_m = map_is_default ? binding_count(mute) == 0 : !binding_has(map, m);
        if (map_leaves_m && !is_taken(bindings, ACTION_MAP, m)) {
            binding_add(mute, m);
        }
    }
    if (map_is_default && is_taken(bindings, ACTION_MAP, m)) {
        binding_remove(map, m);
    }
}
