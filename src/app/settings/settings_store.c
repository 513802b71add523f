#include "app/settings/settings_store.h"

bool settings_store_load(SettingsStore *store, GPtrArray *warnings, GError **error)
{
    *store = (SettingsStore){.path = settings_path()};
    bool loaded = settings_load(&store->current, store->path, warnings, error);
    store->saved = store->current;
    return loaded;
}

void settings_store_clear(SettingsStore *store)
{
    g_clear_pointer(&store->path, g_free);
}

bool settings_store_save(SettingsStore *store, GError **error)
{
    if (!store->is_unsaved) {
        return true;
    }
    store->is_unsaved = false;
    if (!settings_save(&store->current, &store->saved, store->path, error)) {
        return false;
    }
    store->saved = store->current;
    return true;
}
