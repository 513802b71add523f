// What tests need that differs between systems. On Windows it assumes Wine.
#pragma once

#include "support/testing.h"

// The tool that starts the program from a shell. Mesa is outside Wine, and sees only the variables
// that are set that way.
extern const char SYSTEM_LAUNCHER[];

// Runs the program, or a tool of the system that runs the tests, such as pdftotext. A crash gives
// a negative status.
Run system_run(const char *const *words, char **environment);

// Ends a child at once, as a crash or a power cut would.
void system_kill(GPid child);

// Asks the program to close its window.
void system_close_window(GPid child);

// Returns the exit status, or a negative number if it crashed or was killed.
int system_wait(GPid child);

// Descriptors to read from and to write to.
void system_make_pipe(int ends[2]);

// Makes a symbolic link; on Windows, skips the test.
void system_link(const char *target, const char *link);

// Makes something that is not a regular file: a pipe that would block a reader, or else a folder.
void system_make_special_file(const char *path);

// Until the next call with NULL, writing this file fails: the disk is full, or on Windows another
// program holds the file.
void system_fail_writes(const char *path);
