// The current settings, with their file path and unsaved state.
#pragma once

#include "app/settings/settings_file.h"

typedef struct SettingsStore {
    char *path;
    Settings current;
    Settings saved;  // as last loaded or saved, so that only changes are written
    bool is_unsaved; // set it after changing `current`
} SettingsStore;

// Calls settings_load on the user's file. The store is usable even after an error.
bool settings_store_load(SettingsStore *store, GPtrArray *warnings, GError **error);
void settings_store_clear(SettingsStore *store);

// Does nothing unless there are changes. A failed save is not retried until the next change.
bool settings_store_save(SettingsStore *store, GError **error);
