#include "render/mip_strip.h"

enum { ROW_BYTES = 4 * THEME_TEXTURE_SIZE };

_Static_assert(MIP_STRIP_LEVELS <= MIP_STRIP_HEIGHT >> MIP_STRIP_LEVELS,
               "the extra rows must fit in what the smaller levels would take");

// Averages two rows of a level into one row of the next, which is `size` texels wide.
static void halve_rows(uint8_t *row, const uint8_t *upper, int size)
{
    const uint8_t *lower = upper + ROW_BYTES;
    for (int x = 0; x < size; x++) {
        for (int i = 8 * x; i < 8 * x + 4; i++) {
            row[i - 4 * x] = (uint8_t)((upper[i] + upper[i + 4] + lower[i] + lower[i + 4] + 2) / 4);
        }
    }
    for (int filled = 4 * size; filled < ROW_BYTES; filled *= 2) {
        memcpy(row + filled, row, (size_t)filled);
    }
}

void mip_strip_pack(uint8_t *strip, const Image *picture)
{
    memcpy(strip, picture->pixels, ROW_BYTES * THEME_TEXTURE_SIZE);
    uint8_t *start = strip;
    for (int level = 0; level < MIP_STRIP_LEVELS; level++) {
        int size = THEME_TEXTURE_SIZE >> level;
        uint8_t *next = start + (size + 1) * ROW_BYTES;
        memcpy(next - ROW_BYTES, start, ROW_BYTES);
        for (int y = 0; level + 1 < MIP_STRIP_LEVELS && y < size / 2; y++) {
            halve_rows(next + y * ROW_BYTES, start + 2 * y * ROW_BYTES, size / 2);
        }
        start = next;
    }
    memset(start, 0, (size_t)(strip + MIP_STRIP_BYTES - start));
}
