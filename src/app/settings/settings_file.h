// Settings as a key file that people edit too.
#pragma once

#include "app/settings/settings.h"
#include "base/error.h"

// Under the XDG config folder. Free it with g_free.
char *settings_path(void);

// Both always fill in the settings. A bad value is left at its default, and named in a text added
// to `warnings`, which must free them. A file that cannot be read at all is an error, and gives the
// defaults; a missing one is no error.
bool settings_load(Settings *settings, const char *path, GPtrArray *warnings, GError **error);
bool settings_parse(Settings *settings, const char *path, const char *text, GPtrArray *warnings,
                    GError **error);

// Writes only what differs from `before`, the settings as last loaded or saved, into the file as
// it is now. A missing file is made whole, with comments; an unreadable or newer one is left alone.
bool settings_save(const Settings *settings, const Settings *before, const char *path,
                   GError **error);
