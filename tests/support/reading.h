// Reading maps from text, for the tests of the text formats.
#pragma once

#include "formats/format.h"

// The test fails if the text is refused.
Dungeon *read_as(const char *path, const char *text, LoadOptions options);

// A file under tests/fixtures. Free it with g_free.
char *fixture_text(const char *name);

typedef struct Refusal {
    const char *text;
    int line;
    const char *cause; // part of the message
} Refusal;

// Each text must be refused with "PATH:LINE: " and its cause.
void assert_refusals(const char *path, const char *format, const Refusal *refusals, size_t count);

// Cells as the native format draws them, a character each, with "/" after each row.
void assert_cells(const Level *level, const char *expected);

// Some warning must contain the text.
void assert_warned(const Dungeon *dungeon, const char *part);
