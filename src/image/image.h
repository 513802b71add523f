// A picture in memory, read from PNG, JPEG, GIF, BMP or WebP and written as PNG.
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
// For a size that a file gives: NULL if there is not the memory.
Image *image_try_new(int width, int height);

// Checked against the file's header, before any memory is spent.
typedef struct ImageLimits {
    int max_side;
    size_t max_pixels; // 0 if the side is the only limit
} ImageLimits;

// From the header alone. False if that is no picture's, or gives no size.
bool image_measure(const void *bytes, size_t size, int *width, int *height);

// Refuses a truncated file. The error does not name the file. Free the result with g_free.
Image *image_decode(const void *bytes, size_t size, ImageLimits limits, GError **error);

// The same for a file, whose name starts the error.
Image *image_read(const char *path, ImageLimits limits, GError **error);

static inline Image *image_read_png(const char *path, int max_side, GError **error)
{
    return image_read(path, (ImageLimits){.max_side = max_side}, error);
}

// The error names no file.
GString *image_encode_png(const Image *image, GError **error);
bool image_write_png(const Image *image, const char *path, GError **error);

// An RGBA pixel as Cairo's premultiplied 0xAARRGGBB.
static inline uint32_t image_premultiply(const uint8_t *rgba)
{
    uint32_t alpha = rgba[3];
    return alpha == 0xFF ? 0xFF000000 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]
                         : alpha << 24 | (rgba[0] * alpha + 127) / 255 << 16 |
                               (rgba[1] * alpha + 127) / 255 << 8 | (rgba[2] * alpha + 127) / 255;
}
