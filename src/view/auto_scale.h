// Chooses the scale of the 3D view from the cost of recent frames. It shrinks the view quickly and
// enlarges it slowly, so that the picture does not pump. A zeroed AutoScale is at full size.
#pragma once

#include <stdbool.h>

#include "render/scale.h"

enum { AUTO_SCALE_MIN = 50, AUTO_SCALE_SAMPLES = 5 };

typedef struct AutoScale {
    int steps_down;
    double samples[AUTO_SCALE_SAMPLES]; // the latest frames at this scale, in budgets
    int sample_count;
    int spare_frames; // in a row, with time to spare for the next size up
    bool has_grown;   // the last change was upward
    int setbacks;     // times that it grew and had to shrink again
} AutoScale;

int auto_scale_percent(const AutoScale *scale);

// Takes the cost of a frame drawn at that percentage, as a share of the time that a frame may take.
void auto_scale_observe(AutoScale *scale, double load);
