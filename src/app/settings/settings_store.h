// The settings in force, and their file.
#pragma once

#include "app/settings/settings_file.h"

typedef struct SettingsStore {
    char *path;
    Settings current;
    Settings saved;  // as last loaded or saved, so that only changes are written
    bool is_unsaved; // set it after changing `current`
} SettingsStore;

// As settings_load, from the user's file. The store is usable even after an error.
bool settings_store_load(SettingsStore *store, GPtrArray *warnings, GError **error);
void settings_store_clear(SettingsStore *store);

// Does nothing unless there are changes. A failure is not tried again until the next change.
bool settings_store_save(SettingsStore *store, GError **error);
