#include "support/image_difference.h"

#include <stdlib.h>

enum { CHANNELS = 4, ALPHA = 3, SHEET_GAP = 4, SHEET_GAIN = 4 };

// Zero outside the picture.
static int sample(const Image *image, int x, int y, int channel)
{
    bool inside = x < image->width && y < image->height;
    return inside ? image->pixels[(y * image->width + x) * CHANNELS + channel] : 0;
}

ImageDifference image_difference(const Image *a, const Image *b, int side)
{
    if (a->width != b->width || a->height != b->height) {
        return (ImageDifference){.amount = 255};
    }
    ImageDifference worst = {0};
    // A summed-area table of a - b, which begins with a row and a column of zeros.
    int stride = a->width + 1;
    g_autofree int *sums = g_new0(int, stride *(a->height + 1));
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int y = 1; y <= a->height; y++) {
            for (int x = 1; x <= a->width; x++) {
                int *sum = &sums[y * stride + x];
                *sum = sample(a, x - 1, y - 1, channel) - sample(b, x - 1, y - 1, channel) +
                       sum[-1] + sum[-stride] - sum[-stride - 1];
                if (x < side || y < side) {
                    continue;
                }
                const int *above = sum - side * stride;
                double mean =
                    abs(*sum - sum[-side] - *above + above[-side]) / (double)(side * side);
                if (mean > worst.amount) {
                    worst = (ImageDifference){mean, x - side, y - side};
                }
            }
        }
    }
    return worst;
}

Image *image_difference_sheet(const Image *a, const Image *b)
{
    int pitch = MAX(a->width, b->width) + SHEET_GAP;
    Image *sheet = image_new(3 * pitch - SHEET_GAP, MAX(a->height, b->height));
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < pitch - SHEET_GAP; x++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                int from = sample(a, x, y, channel);
                int to = sample(b, x, y, channel);
                uint8_t *out = &sheet->pixels[(y * sheet->width + x) * CHANNELS + channel];
                out[0] = from;
                out[pitch * CHANNELS] = to;
                out[2 * pitch * CHANNELS] =
                    channel == ALPHA ? 255 : MIN(abs(from - to) * SHEET_GAIN, 255);
            }
        }
    }
    return sheet;
}
