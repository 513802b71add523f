// The letters of the commands played, and the file that they go to.
#pragma once

#include "base/error.h"

// Writes them in lines that an editor can show.
bool recording_write(const GString *letters, const char *path, GError **error);
