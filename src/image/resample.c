#include "image/resample.h"

#include <math.h>
#include <string.h>

enum { PIXEL_ART_LEAST_SCALE = 4 };

// Scales the rows with a tent filter and returns them as columns, so two calls scale both ways.
static Image *scale_and_transpose(const Image *image, int side)
{
    Image *result = image_new(image->height, side);
    float step = (float)image->width / side;
    float reach = fmaxf(step, 1);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = image->pixels + y * image->width * 4;
        for (int x = 0; x < side; x++) {
            float centre = (x + 0.5f) * step - 0.5f;
            float sums[4] = {0};
            float total = 0;
            for (int at = (int)ceilf(centre - reach); at < centre + reach; at++) {
                float weight = reach - fabsf(at - centre);
                const uint8_t *pixel = row + (at + image->width) % image->width * 4;
                for (int i = 0; i < 4; i++) {
                    sums[i] += weight * pixel[i];
                }
                total += weight;
            }
            for (int i = 0; i < 4; i++) {
                result->pixels[(x * result->width + y) * 4 + i] = (uint8_t)lrintf(sums[i] / total);
            }
        }
    }
    return result;
}

static Image *repeat_pixels(const Image *image, int side)
{
    Image *result = image_new(side, side);
    for (int y = 0; y < side; y++) {
        const uint8_t *row =
            image->pixels + (2 * y + 1) * image->height / (2 * side) * image->width * 4;
        for (int x = 0; x < side; x++) {
            memcpy(result->pixels + (y * side + x) * 4,
                   row + (2 * x + 1) * image->width / (2 * side) * 4, 4);
        }
    }
    return result;
}

Image *resample_tile(const Image *image, int side)
{
    if (MAX(image->width, image->height) * PIXEL_ART_LEAST_SCALE <= side) {
        return repeat_pixels(image, side);
    }
    g_autoptr(Image) half_done = scale_and_transpose(image, side);
    return scale_and_transpose(half_done, side);
}
