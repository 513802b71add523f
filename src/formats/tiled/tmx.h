// Turns Tiled's XML into the tree that its JSON would have given, so that one reader serves both.
#pragma once

#include "formats/json_text.h"

// Attributes become strings. The root's "type" is the name of its element, and a tile layer's
// "line" is where it starts.
json_t *tmx_parse(const char *path, const char *text, GError **error);

// Parses XML or JSON.
json_t *tiled_parse(const char *path, const char *text, GError **error);
