// The run-length notation of Sokoban boards and moves: 3r2(dull) is rrrdulldull.
#pragma once

#include "base/error.h"

// The length is checked before anything is expanded. Messages name no file.
char *run_length_expand(const char *text, size_t max_length, GError **error);
