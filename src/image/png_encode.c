#include "image/png_encode.h"

#include <png.h>

enum { LARGE_PIXELS = 1 << 22, FASTEST_LEVEL = 1, CHUNK_BYTES = 1 << 16 };

static void append(png_structp writer, png_bytep bytes, size_t size)
{
    g_string_append_len(png_get_io_ptr(writer), (const char *)bytes, (gssize)size);
}

static void flush_nothing(png_structp writer)
{
    (void)writer;
}

// Writing to memory fails only when memory runs out, and libpng then aborts, as GLib does.
GString *png_encode(const uint32_t *pixels, int width, int height, bool has_alpha)
{
    GString *png = g_string_new(NULL);
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(writer, png, append, flush_nothing);
    png_set_IHDR(writer, info, (png_uint_32)width, (png_uint_32)height, 8,
                 has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Filters help photographs. Flat colours compress better without them.
    png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_buffer_size(writer, CHUNK_BYTES);
    if ((gint64)width * height > LARGE_PIXELS) {
        png_set_compression_level(writer, FASTEST_LEVEL);
    }
    png_write_info(writer, info);
    // Each pixel is stored as four bytes. Without alpha, the next overwrites the fourth.
    size_t pixel_bytes = has_alpha ? 4 : 3;
    g_autofree png_bytep row = g_malloc(pixel_bytes * (size_t)width + 1);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t pixel = pixels[(size_t)y * width + x];
            uint32_t bytes = GUINT32_TO_BE(pixel << 8 | pixel >> 24);
            memcpy(row + pixel_bytes * x, &bytes, sizeof bytes);
        }
        png_write_row(writer, row);
    }
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
    return png;
}
