#include "image/pyramid.h"

#include <math.h>
#include <zlib.h>

#include "image/rows.h"

static int halved(int length, int times)
{
    return ((length - 1) >> times) + 1;
}

static size_t pixels_after(Size size, int halvings)
{
    return (size_t)halved(size.width, halvings) * (size_t)halved(size.height, halvings);
}

// NULL if there is not the memory.
static Pyramid *pyramid_try_new(Size size, int halvings)
{
    int count = 0;
    size_t total = 0;
    do {
        total += pixels_after(size, halvings + count);
    } while (pixels_after(size, halvings + count++) > 1);
    Pyramid *pyramid = g_try_malloc(sizeof(Pyramid) + total * sizeof(uint32_t));
    if (!pyramid) {
        return NULL;
    }
    pyramid->file_size = size;
    pyramid->count = count;
    uint32_t *pixels = pyramid->storage;
    for (int i = 0; i < count; i++, halvings++) {
        pyramid->mips[i] =
            (Mip){halved(size.width, halvings), halved(size.height, halvings),
                  ldexp(size.width, -halvings), ldexp(size.height, -halvings), pixels};
        pixels += pixels_after(size, halvings);
    }
    return pyramid;
}

// Two channels are added at once, in alternate bytes.
static uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00FF00FF;
    const uint32_t half = 0x00020002;
    uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

// `out` may be either of the rows, which are `width` long.
static void halve_rows(uint32_t *out, const uint32_t *upper, const uint32_t *lower, int width)
{
    for (int x = 0; x < width; x += 2) {
        int next = MIN(x + 1, width - 1);
        out[x / 2] = mean_of_four(upper[x], upper[next], lower[x], lower[next]);
    }
}

// Takes the file's rows, and fills every mip in one pass.
typedef struct Builder {
    Pyramid *pyramid;
    Size size;    // of what it is given
    int halvings; // from that to the first mip
    int y;
    uint32_t *row;
    uint32_t *waiting; // for each halving, the last even row of what it halves
} Builder;

static void premultiply(uint32_t *out, const uint8_t *row, int width)
{
    for (int x = 0; x < width; x++, row += 4) {
        out[x] = image_premultiply(row);
    }
}

static void take_row(void *context, const uint8_t *pixels)
{
    Builder *builder = context;
    Pyramid *pyramid = builder->pyramid;
    Size size = builder->size;
    uint32_t *row = builder->row;
    premultiply(row, pixels, size.width);
    int y = builder->y++;
    for (int i = 0; i < builder->halvings + pyramid->count; i++, y /= 2) {
        int width = halved(size.width, i);
        if (i >= builder->halvings) {
            uint32_t *out = pyramid->mips[i - builder->halvings].pixels + (size_t)y * width;
            memcpy(out, row, width * sizeof *row);
        }
        uint32_t *waiting = builder->waiting + (size_t)i * size.width;
        if (y % 2 == 0 && y + 1 < halved(size.height, i)) {
            memcpy(waiting, row, width * sizeof *row);
            return;
        }
        halve_rows(row, y % 2 ? waiting : row, row, width);
    }
}

static void take_rows(Builder *builder, const uint8_t *pixels)
{
    for (int y = 0; y < builder->size.height; y++) {
        take_row(builder, pixels + (size_t)y * builder->size.width * 4);
    }
}

static bool fill(Builder *builder, const void *bytes, size_t size, const char *type, GError **error)
{
    RowSink sink = {take_row, builder};
    if (g_str_equal(type, "PNG") && png_has_rows(bytes, size)) {
        return png_decode_rows(bytes, size, builder->size.width, sink, error);
    }
    if (g_str_equal(type, "JPEG")) {
        return jpeg_decode_rows(bytes, size, builder->size.width, sink, error);
    }
    if (g_str_equal(type, "WebP")) {
        // Straight into the first mip, whose rows are then converted where they are.
        const Mip *first = builder->pyramid->mips;
        builder->size = (Size){first->width, first->height};
        builder->halvings = 0;
        if (!webp_decode_scaled(bytes, size, builder->size, (uint8_t *)first->pixels, error)) {
            return false;
        }
        take_rows(builder, (const uint8_t *)first->pixels);
        return true;
    }
    g_autoptr(Image) image = image_decode(
        bytes, size, (ImageLimits){PYRAMID_MAX_FILE_SIDE, PYRAMID_MAX_WHOLE_PIXELS}, error);
    if (image) {
        take_rows(builder, image->pixels);
    }
    return image != NULL;
}

Pyramid *pyramid_decode(const void *bytes, size_t size, size_t max_pixels, GError **error)
{
    ImageHeader header = image_header(bytes, size);
    ImageLimits limits = {PYRAMID_MAX_FILE_SIDE, PYRAMID_MAX_FILE_PIXELS};
    if (!image_check_header(header, limits, error)) {
        return NULL;
    }
    Size file_size = {header.width, header.height};
    int halvings = 0;
    while (pixels_after(file_size, halvings) > MAX(max_pixels, 1)) {
        halvings++;
    }
    g_autoptr(Pyramid) pyramid = pyramid_try_new(file_size, halvings);
    if (!pyramid) {
        error_set(error, ERROR_SYSTEM, "there is not enough memory for a picture of %dx%d",
                  header.width, header.height);
        return NULL;
    }
    pyramid->checksum = (uint32_t)crc32_z(0, bytes, size);
    g_autofree uint32_t *rows = g_new0(uint32_t, (size_t)header.width * (PYRAMID_MAX_LEVELS + 1));
    Builder builder = {pyramid, file_size, halvings, .row = rows, .waiting = rows + header.width};
    return fill(&builder, bytes, size, header.type, error) ? g_steal_pointer(&pyramid) : NULL;
}

const Mip *pyramid_mip_for(const Pyramid *pyramid, double width)
{
    int i = 0;
    while (i + 1 < pyramid->count && pyramid->mips[i + 1].exact_width >= width) {
        i++;
    }
    return &pyramid->mips[i];
}
