// Converts Tiled's XML to the same tree as its JSON, so that one reader handles both.
#pragma once

#include "formats/common/json_text.h"

// Parses XML or JSON. XML attributes become strings, the root's "type" is its element name, and a
// layer's or object's "line" is the line where it starts.
json_t *tiled_parse(const char *path, const char *text, GError **error);
