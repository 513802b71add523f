// JSON for the readers: questions that need no parsing, parsing within the limits, and members.
#pragma once

#include <jansson.h>

#include "base/error.h"

// Whether a text starts as JSON does. A title in brackets above a text map does not.
bool json_text_seems(const char *text);

// Whether a text seems to be JSON, but is cut short or past a limit.
bool json_text_is_broken(const char *text);

// Whether a text is a JSON object with this member. Nothing is allocated.
bool json_text_has_member(const char *text, const char *key);

// Parses an object, after checking its size, depth and number of values.
json_t *json_text_parse(const char *path, const char *text, GError **error);

bool member_is_number(const json_t *object, const char *key);

// These take NULL for the object, and give "" or 0 for a member that is missing or of another
// type. A number may be written as a string.
const char *member_text(const json_t *object, const char *key);
double member_number(const json_t *object, const char *key);
int member_int(const json_t *object, const char *key); // rounded down, and clamped as in bounds.h
