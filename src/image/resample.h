// Scales a picture that tiles, so that it still does.
#pragma once

#include "image/image.h"

// A square copy. Free it with g_free.
Image *resample_tile(const Image *image, int side);
