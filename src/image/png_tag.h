// Marks a PNG file as this program's output, so that it can be told from a map or a texture.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Inserts a tEXt chunk, "Software: dungeonwalk", after the header of an encoded PNG.
void png_tag_insert(GString *png);

// `head` is the start of a file; its first 128 bytes are enough.
bool png_tag_is_present(const char *head, size_t size);
