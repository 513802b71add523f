// Bytes to text, text to numbers, and text that is safe to show.
#pragma once

#include "base/error.h"

// Checks that bytes are UTF-8 and returns where the text starts, past any byte-order mark.
// The bytes must be followed by a NUL, as file_read leaves them. `file` is for the message.
const char *text_decode(const char *file, const char *bytes, size_t size, GError **error);

// A copy that is valid UTF-8 on one line, with no control characters.
char *text_printable(const char *text);

// Reads a whole decimal number in min..max. "010" is ten.
bool text_to_int(const char *text, int min, int max, int *value);
