// Prints results to standard output, escaping or replacing control characters from map text.
#pragma once

#include <glib.h>
#include <jansson.h>

// Prints the object and releases it.
void output_json(json_t *object);

// Prints the text and a newline.
void output_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
