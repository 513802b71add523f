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

// A string after its length, as valid UTF-8 with no space around it.
char *riff_string(Riff *riff, size_t length_bytes);

// Moves past the next chunk with this id, or LIST of this type, and gives its content.
// That has `failed` set if there is none.
Riff riff_next(Riff *riff, const char *id);

// The same, without moving.
static inline Riff riff_find(Riff riff, const char *id)
{
    return riff_next(&riff, id);
}
