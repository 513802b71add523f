// Writes the commands played to a file, one letter each.
#pragma once

#include "base/error.h"

// Wraps lines at 80 columns.
bool recording_write(const GString *letters, const char *path, GError **error);
