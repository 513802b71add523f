// Signal handling, terminal detection and memory use of this process.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Makes a write past the file size limit return an error instead of killing the process.
void process_ignore_file_size_signal(void);

// Turns SIGHUP into SIGTERM, which SDL delivers as SDL_QUIT, so closing the terminal still saves.
void process_quit_on_hangup(void);

bool process_stderr_is_terminal(void);

// Peak resident set size.
int64_t process_peak_memory_bytes(void);
