// Encodes a drawing of flat colours as PNG. A large one is compressed less, and much faster.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// Pixels are 0xAARRGGBB, as in a Cairo surface, with no gap between rows. Each must be opaque or
// wholly clear.
GString *png_encode(const uint32_t *pixels, int width, int height, bool has_alpha);
