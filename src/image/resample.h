// Scales a tiling picture, wrapping at the edges so that it stays seamless.
#pragma once

#include "image/image.h"

// A square copy. A picture of a quarter of that side or less is taken for pixel art, and is not
// smoothed. Free it with g_free.
Image *resample_tile(const Image *image, int side);
