// Compares pictures by the mean colour of small squares. Another rasteriser or font library moves
// single pixels a long way, but the means hardly at all.
#pragma once

#include "image/image.h"

typedef struct ImageDifference {
    double amount; // 0 to 255, in the worst channel of the worst square
    int x;         // that square's top left corner
    int y;
} ImageDifference;

// Tries a square of `side` pixels at every position. Pictures of different sizes differ by 255.
ImageDifference image_difference(const Image *a, const Image *b, int side);

// The two pictures side by side, and then their difference, amplified.
Image *image_difference_sheet(const Image *a, const Image *b);
