// JSON helpers for the readers: detection without parsing, parsing with limits, and member access.
#pragma once

#include <jansson.h>

#include "base/error.h"

// Whether the text starts like JSON. A bracketed title above a text map does not count.
bool json_text_recognizes(const char *text);

// Whether the text looks like JSON but is truncated or past a limit.
bool json_text_is_broken(const char *text);

// Whether a text is a JSON object with this member. Nothing is allocated.
bool json_text_has_member(const char *text, const char *key);

// Where that member's value begins, or NULL. The text may be past the limit on size.
const char *json_text_find_member(const char *text, const char *key);

// Returns the closing quote, or the last character if the string is unterminated.
const char *json_text_string_end(const char *quote);

// Parses an object, after checking its size, depth and number of values.
json_t *json_text_parse(const char *path, const char *text, GError **error);

bool member_is_number(const json_t *object, const char *key);

// These accept a NULL object, and return "" or 0 if the member is missing or has another type. A
// number may be written as a string.
const char *member_text(const json_t *object, const char *key);
double member_number(const json_t *object, const char *key);
int member_int(const json_t *object, const char *key); // rounded down, and clamped as in bounds.h
