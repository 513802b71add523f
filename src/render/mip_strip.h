// A texture's mip levels, one under another in a single picture, for `low` quality. The shader
// picks the level (colour_at in shade.glsl), which llvmpipe does faster than it samples a mipmapped
// texture. Each level is repeated to the full width, so that it wraps, and ends with its first row
// again.
#pragma once

#include "theme/theme.h"

enum {
    MIP_STRIP_LEVELS = 7,
    MIP_STRIP_HEIGHT = 2 * THEME_TEXTURE_SIZE,
    MIP_STRIP_BYTES = 4 * THEME_TEXTURE_SIZE * MIP_STRIP_HEIGHT,
};

// Writes MIP_STRIP_BYTES. The picture is THEME_TEXTURE_SIZE square.
void mip_strip_pack(uint8_t *strip, const Image *picture);
