// Scales a tiling picture, wrapping at the edges so that it stays seamless.
#pragma once

#include "image/image.h"

// A square copy. Free it with g_free.
Image *resample_tile(const Image *image, int side);
