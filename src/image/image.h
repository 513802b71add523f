// A picture in memory, and PNG files of it.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct Image {
    int width;
    int height;
    uint8_t pixels[]; // red, green, blue, alpha; top row first
} Image;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, g_free)

// Transparent black. Free it with g_free.
Image *image_new(int width, int height);

// Refuses a picture with a side longer than max_side before decoding it.
Image *image_read_png(const char *path, int max_side, GError **error);
bool image_write_png(const Image *image, const char *path, GError **error);
