// Decodes a picture file, whose type is told by its content.
#include <SDL_image.h>
#include <png.h>

#include "image/gif.h"
#include "image/rows.h"
#include "platform/file.h"
#include "platform/memory.h"

bool image_fail(GError **error, const char *type, const char *cause)
{
    return error_set(error, ERROR_INPUT, "not a whole %s picture (%s); save it again", type, cause);
}

// libpng is called directly, because it then refuses a corrupt file and needs no second buffer.
static bool decode_png(const void *bytes, size_t size, Image *image, GError **error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bytes, size)) {
        g_assert((int)png.width == image->width && (int)png.height == image->height);
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&png, NULL, image->pixels, 0, NULL)) {
            return true;
        }
    }
    return image_fail(error, "PNG", png.message);
}

// Left to choose, SDL_image could take the file for some other type, whose size was not checked.
static SDL_Surface *load_surface(const void *bytes, size_t size, const char *type)
{
    static const struct {
        const char *type;
        SDL_Surface *(*load)(SDL_RWops *stream);
    } LOADERS[] = {{"BMP", IMG_LoadBMP_RW}, {"WebP", IMG_LoadWEBP_RW}};
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)MIN(size, G_MAXINT));
    SDL_Surface *surface = NULL;
    for (size_t i = 0; stream && i < G_N_ELEMENTS(LOADERS); i++) {
        if (g_str_equal(type, LOADERS[i].type)) {
            surface = LOADERS[i].load(stream);
        }
    }
    if (stream) {
        SDL_RWclose(stream);
    }
    return surface;
}

typedef struct ImageFill {
    uint8_t *next;
    size_t row_bytes;
} ImageFill;

static void copy_row(void *context, const uint8_t *row)
{
    ImageFill *fill = context;
    memcpy(fill->next, row, fill->row_bytes);
    fill->next += fill->row_bytes;
}

static bool decode_other(const void *bytes, size_t size, const char *type, Image *image,
                         GError **error)
{
    if (g_str_equal(type, "JPEG")) {
        ImageFill fill = {image->pixels, (size_t)image->width * 4};
        return jpeg_decode_rows(bytes, size, image->width, (RowSink){copy_row, &fill}, error);
    }
    if (g_str_equal(type, "GIF")) {
        return gif_decode(bytes, size, image) || image_fail(error, type, "its data is damaged");
    }
    SDL_SetError("its data is damaged"); // not every failure sets a message
    SDL_Surface *decoded = load_surface(bytes, size, type);
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_RGBA32);
    bool copied = decoded && target && decoded->w == image->width && decoded->h == image->height &&
                  SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE) == 0 &&
                  SDL_BlitSurface(decoded, NULL, target, NULL) == 0;
    SDL_FreeSurface(decoded);
    SDL_FreeSurface(target);
    return copied || image_fail(error, type, SDL_GetError());
}

bool image_check_header(ImageHeader header, ImageLimits limits, GError **error)
{
    if (!header.type) {
        return error_set(error, ERROR_INPUT, "not a whole PNG, JPEG, GIF, BMP or WebP picture");
    }
    if (MAX(header.width, header.height) > limits.max_side) {
        return error_set(error, ERROR_INPUT,
                         "the picture is %dx%d, past the limit of %d pixels a side", header.width,
                         header.height, limits.max_side);
    }
    if (limits.max_pixels && (guint64)header.width * (guint64)header.height > limits.max_pixels) {
        return error_set(error, ERROR_INPUT, "the picture is %dx%d, past the limit of %zu pixels",
                         header.width, header.height, limits.max_pixels);
    }
    return !header.fault || image_fail(error, header.type, header.fault);
}

bool image_measure(const void *bytes, size_t size, int *width, int *height)
{
    ImageHeader header = image_header(bytes, size);
    *width = header.width;
    *height = header.height;
    return header.width > 0;
}

Image *image_decode(const void *bytes, size_t size, ImageLimits limits, GError **error)
{
    ImageHeader header = image_header(bytes, size);
    if (!image_check_header(header, limits, error)) {
        return NULL;
    }
    g_autoptr(Image) image = image_try_new(header.width, header.height);
    if (!image) {
        error_set(error, ERROR_SYSTEM, "there is not enough memory for a picture of %dx%d",
                  header.width, header.height);
        return NULL;
    }
    memory_will_fill(image->pixels, (size_t)image->width * (size_t)image->height * 4);
    bool decoded = g_str_equal(header.type, "PNG")
                       ? decode_png(bytes, size, image, error)
                       : decode_other(bytes, size, header.type, image, error);
    return decoded ? g_steal_pointer(&image) : NULL;
}

Image *image_read(const char *path, ImageLimits limits, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, error);
    Image *image = bytes ? image_decode(bytes, size, limits, error) : NULL;
    if (bytes && !image) {
        g_prefix_error(error, "%s: ", path);
    }
    return image;
}
