// Draws a level's picture as the floor of its plan. The picture may show a secret, so what is drawn
// is a copy that no pixel outside the known floor has any part in: a clip alone would leave those
// in an SVG or PDF file, and scaling would blend them in along the edge.
#pragma once

#include "ui/plan/plan_window.h"

// Whether the level has a picture, and the plan is one that shows it.
bool plan_has_picture(const Plan *plan);

// Fills the path, which is the known floor, and clears it. With `reveal`, draws the whole picture.
void plan_picture_fill(cairo_t *cr, const Plan *plan);
