// Removes from a picture every pixel that is not wholly inside a shape.
#pragma once

#include "ui/widgets/paint.h"

// `picture` is RGB24, and `coverage` the shape as A8 of the same size. Removed pixels on the
// shape's edge take the colour of their kept neighbours, so that the picture still reaches it; the
// rest become paper. A picture that `is_reduced` loses one pixel more all round, since a corner
// too slight to show in the coverage may have been averaged into it.
void picture_mask_apply(cairo_surface_t *picture, cairo_surface_t *coverage, bool is_reduced);
