// Loads and saves settings as an INI file that users may also edit by hand.
#pragma once

#include "app/settings/settings.h"
#include "base/error.h"

// Under the XDG config folder. Free it with g_free.
char *settings_path(void);

// Both always fill in `settings`. An invalid value keeps its default and adds a message to
// `warnings`, which takes ownership. An unreadable file is an error and gives the defaults; a
// missing file is not an error.
bool settings_load(Settings *settings, const char *path, GPtrArray *warnings, GError **error);
bool settings_parse(Settings *settings, const char *path, const char *text, GPtrArray *warnings,
                    GError **error);

// Re-reads the file and updates only the values that differ from `before`, the settings as last
// loaded or saved. A missing file is written in full, with comments. An unreadable file, or one
// from a newer version, is left unchanged.
bool settings_save(const Settings *settings, const Settings *before, const char *path,
                   GError **error);
