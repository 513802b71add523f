// Answers on standard output. A map's text never reaches the terminal as control characters.
#pragma once

#include <glib.h>
#include <jansson.h>

// Prints the object and releases it.
void output_json(json_t *object);

// Prints one line, and its line break.
void output_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
