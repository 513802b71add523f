#include "view/auto_scale.h"

#include <glib.h>

#define LATE_LOAD 1.05
#define TARGET_LOAD 0.85 // the gap between the two keeps a frame near its budget at one scale

enum {
    STEP_PERCENT = 10,
    MOST_STEPS = (SCALE_FULL - AUTO_SCALE_MIN) / STEP_PERCENT,
    FRAMES_TO_GROW = 120,
    MOST_SETBACKS = 4, // each doubles the frames to grow
};

static int percent_at(int steps_down)
{
    return SCALE_FULL - STEP_PERCENT * steps_down;
}

int auto_scale_percent(const AutoScale *scale)
{
    return percent_at(scale->steps_down);
}

// The median, since one stall says nothing about the next frame.
static double typical_load(const AutoScale *scale)
{
    double sorted[AUTO_SCALE_SAMPLES];
    for (int i = 0; i < AUTO_SCALE_SAMPLES; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > scale->samples[i]; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = scale->samples[i];
    }
    return sorted[AUTO_SCALE_SAMPLES / 2];
}

// Assumes that all of the cost is in the pixels. That errs toward a smaller change either way.
static double predict_load(const AutoScale *scale, int steps_down)
{
    double ratio = (double)percent_at(steps_down) / auto_scale_percent(scale);
    return typical_load(scale) * ratio * ratio;
}

static void shrink(AutoScale *scale)
{
    int steps = scale->steps_down + 1;
    while (steps < MOST_STEPS && predict_load(scale, steps) > TARGET_LOAD) {
        steps++;
    }
    *scale = (AutoScale){.steps_down = steps,
                         .setbacks = MIN(scale->setbacks + scale->has_grown, MOST_SETBACKS)};
}

void auto_scale_observe(AutoScale *scale, double load)
{
    for (int i = AUTO_SCALE_SAMPLES - 1; i > 0; i--) {
        scale->samples[i] = scale->samples[i - 1];
    }
    scale->samples[0] = load;
    scale->sample_count = MIN(scale->sample_count + 1, AUTO_SCALE_SAMPLES);
    if (scale->sample_count < AUTO_SCALE_SAMPLES) {
        return;
    }
    if (typical_load(scale) > LATE_LOAD && scale->steps_down < MOST_STEPS) {
        shrink(scale);
        return;
    }
    bool has_spare =
        scale->steps_down > 0 && predict_load(scale, scale->steps_down - 1) < TARGET_LOAD;
    scale->spare_frames = has_spare ? scale->spare_frames + 1 : 0;
    if (scale->spare_frames >= FRAMES_TO_GROW << scale->setbacks) {
        *scale = (AutoScale){
            .steps_down = scale->steps_down - 1, .has_grown = true, .setbacks = scale->setbacks};
    }
}
