// This process: its command line, its terminal, the ways it is ended, and its memory use.
#pragma once

#include <stdint.h>

#include "base/error.h"

// Call this first, before any thread starts. From then on the standard streams carry UTF-8
// unchanged. Returns the command line in UTF-8; free it with g_strfreev.
GStrv process_start(char **argv);

// Makes closing the terminal send SDL_QUIT, so that the walk is still saved.
void process_quit_on_hangup(void);

// Shows why the window did not open in a message box, if the program was started by its icon.
void process_show_failure(const GError *error);

bool process_stderr_is_terminal(void);

// Peak resident set size.
int64_t process_peak_memory_bytes(void);
