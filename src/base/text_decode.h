// Turns the bytes of a file into text.
#pragma once

#include "base/error.h"

// Checks that bytes are UTF-8 and returns where the text starts, past any byte-order mark.
// The bytes must be followed by a NUL, as file_read leaves them. `file` is for the message.
const char *text_decode(const char *file, const char *bytes, size_t size, GError **error);
