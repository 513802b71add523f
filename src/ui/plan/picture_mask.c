#include "ui/plan/picture_mask.h"

#include "dungeon/place.h"

enum {
    COVERED = 252, // where two polygons meet, rounding leaves a little less than 255
    MAX_SPREAD = 8,
};

// The alpha byte, which RGB24 ignores, says whether a pixel has a colour yet.
#define HAS_COLOUR 0xFF000000U

typedef struct Masker {
    uint32_t *pixels;
    int width;
    int height;
    GArray *fringe; // Point: the removed pixels that the shape, or a filter at its edge, will read
} Masker;

// `least` and `most` are scratch rows, with one more entry at each end.
static void mask_row(Masker *masker, cairo_surface_t *coverage, bool is_reduced, int y,
                     uint8_t *least, uint8_t *most)
{
    int width = masker->width;
    int stride = cairo_image_surface_get_stride(coverage);
    const uint8_t *middle = cairo_image_surface_get_data(coverage) + (size_t)y * stride;
    const uint8_t *above = y > 0 ? middle - stride : middle;
    const uint8_t *below = y + 1 < masker->height ? middle + stride : middle;
    for (int x = 0; x < width; x++) {
        least[x + 1] = MIN(middle[x], MIN(above[x], below[x]));
        most[x + 1] = middle[x] | above[x] | below[x];
    }
    least[0] = least[width + 1] = UINT8_MAX;
    most[0] = most[width + 1] = 0;
    uint32_t *row = masker->pixels + (size_t)y * width;
    for (int x = 0; x < width; x++) {
        if ((is_reduced ? MIN(least[x], MIN(least[x + 1], least[x + 2])) : middle[x]) >= COVERED) {
            row[x] |= HAS_COLOUR;
            continue;
        }
        row[x] = colour_pixel(COLOUR_PAPER) & ~HAS_COLOUR;
        if (most[x] | most[x + 1] | most[x + 2]) {
            g_array_append_vals(masker->fringe, &(Point){x, y}, 1);
        }
    }
}

static uint32_t *pixel_at(const Masker *masker, Point at)
{
    return &masker->pixels[(size_t)CLAMP(at.y, 0, masker->height - 1) * masker->width +
                           CLAMP(at.x, 0, masker->width - 1)];
}

// Gives the fringe one more ring of colour, and leaves in it the pixels that still have none.
static void spread(Masker *masker)
{
    GArray *fringe = masker->fringe;
    Point *points = (Point *)fringe->data;
    g_autofree uint32_t *colours = g_new0(uint32_t, fringe->len);
    for (guint i = 0; i < fringe->len; i++) {
        for (Direction way = NORTH; way <= WEST && !(colours[i] & HAS_COLOUR); way++) {
            colours[i] = *pixel_at(masker, point_step(points[i], way));
        }
    }
    guint left = 0;
    for (guint i = 0; i < fringe->len; i++) {
        if (colours[i] & HAS_COLOUR) {
            *pixel_at(masker, points[i]) = colours[i];
        } else {
            points[left++] = points[i];
        }
    }
    g_array_set_size(fringe, left);
}

void picture_mask_apply(cairo_surface_t *picture, cairo_surface_t *coverage, bool is_reduced)
{
    if (cairo_surface_status(picture) || cairo_surface_status(coverage)) {
        cairo_surface_finish(picture); // drawing it then fails, rather than show too much
        return;
    }
    cairo_surface_flush(picture);
    cairo_surface_flush(coverage);
    g_autoptr(GArray) fringe = g_array_new(FALSE, FALSE, sizeof(Point));
    Masker masker = {(uint32_t *)cairo_image_surface_get_data(picture),
                     cairo_image_surface_get_width(picture),
                     cairo_image_surface_get_height(picture), fringe};
    g_autofree uint8_t *scratch = g_malloc_n((size_t)masker.width + 2, 2);
    for (int y = 0; y < masker.height; y++) {
        mask_row(&masker, coverage, is_reduced, y, scratch, scratch + masker.width + 2);
    }
    for (int i = 0; i < MAX_SPREAD && fringe->len > 0; i++) {
        spread(&masker);
    }
    // Some of Cairo's copies keep the byte that it should ignore.
    for (size_t i = 0; i < (size_t)masker.width * masker.height; i++) {
        masker.pixels[i] |= HAS_COLOUR;
    }
    cairo_surface_mark_dirty(picture);
}
