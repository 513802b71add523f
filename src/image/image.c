#include "image/image.h"

#include <png.h>

#include "image/png_tag.h"
#include "platform/file.h"

Image *image_new(int width, int height)
{
    Image *image = g_malloc0(sizeof(Image) + (size_t)width * (size_t)height * 4);
    image->width = width;
    image->height = height;
    return image;
}

Image *image_read_png(const char *path, int max_side, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, error);
    if (!bytes) {
        return NULL;
    }
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bytes, size)) {
        if (MAX(png.width, png.height) > (png_uint_32)max_side) {
            error_at(error, path, 0, "the picture is %ux%u, past the limit of %d pixels a side",
                     png.width, png.height, max_side);
            png_image_free(&png);
            return NULL;
        }
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        g_autoptr(Image) image = image_new((int)png.width, (int)png.height);
        if (png_image_finish_read(&png, NULL, image->pixels, 0, NULL)) {
            return g_steal_pointer(&image);
        }
    }
    error_at(error, path, 0, "not a whole PNG picture (%s)", png.message);
    return NULL;
}

bool image_write_png(const Image *image, const char *path, GError **error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autoptr(GString) bytes = g_string_sized_new(size);
    if (!png_image_write_to_memory(&png, bytes->str, &size, 0, image->pixels, 0, NULL)) {
        return error_set(error, ERROR_SYSTEM, "%s: cannot encode: %s", path, png.message);
    }
    png_tag_insert(g_string_set_size(bytes, size));
    return file_write(path, bytes->str, bytes->len, error);
}
