// The program's GError domain. A message gives the location, the cause and the remedy.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum ErrorCode {
    ERROR_INPUT,   // a file's content is wrong, or past a limit
    ERROR_WALLS,   // a map does not say what is wall, and the user must
    ERROR_MISSING, // a file does not exist
    ERROR_SYSTEM,  // the disk, the display or a driver failed
    ERROR_OPENGL,  // the graphics driver is missing or too old
    ERROR_USAGE,   // the command line is wrong
} ErrorCode;

#define ERROR_DOMAIN (g_quark_from_static_string("dungeonwalk"))

// Both return false, so that a caller can write `return error_set(...)`.
bool error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

// An ERROR_INPUT that reads "FILE:LINE: message", or "FILE: message" when line is 0.
bool error_at(GError **error, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// Writes "dungeonwalk: message" to standard error, without control characters.
void error_report(const char *message);
