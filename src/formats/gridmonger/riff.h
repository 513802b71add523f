// Reads little-endian numbers, strings and RIFF chunks from bytes that it does not own.
// Reading past the end gives zeros and sets `failed`, which stays set.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Riff {
    const guint8 *at;
    size_t left;
    bool failed;
} Riff;

Riff riff_take(Riff *riff, size_t size);
guint32 riff_number(Riff *riff, size_t bytes);

// Reads a length-prefixed string, and returns it as trimmed, valid UTF-8.
char *riff_string(Riff *riff, size_t length_bytes);

// Advances past the next chunk with this id, or LIST of this type, and returns its content. The
// result has `failed` set if there is none.
Riff riff_next(Riff *riff, const char *id);

// Like riff_next, without advancing.
static inline Riff riff_find(Riff riff, const char *id)
{
    return riff_next(&riff, id);
}
