#include "scene/cut.h"

#include <math.h>

Cut cut_leave(Place from, FloorKind floor, float step_seconds)
{
    float steps = floor == FLOOR_PIT ? 2.4F : floor_is_stairs(floor) ? 1.4F : 0.9F;
    return (Cut){.leaving = true, .from = from, .floor = floor, .seconds = steps * step_seconds};
}

Cut cut_arrive(FloorKind floor, float seconds)
{
    return (Cut){.floor = floor, .seconds = fminf(seconds, 0.3F)};
}

bool cut_advance(Cut *cut, float seconds)
{
    cut->elapsed += seconds;
    if (!cut->leaving || cut->elapsed < cut->seconds) {
        cut->elapsed = fminf(cut->elapsed, cut->seconds);
        return false;
    }
    float over = cut->elapsed - cut->seconds;
    *cut = cut_arrive(cut->floor, cut->seconds);
    cut->elapsed = fminf(over, cut->seconds);
    return true;
}

static float progress(const Cut *cut)
{
    return cut->elapsed < cut->seconds ? cut->elapsed / cut->seconds : 1;
}

float cut_fade(const Cut *cut)
{
    float part = progress(cut);
    return cut->leaving ? part * part * part : (1 - part) * (1 - part);
}

float cut_height(const Cut *cut)
{
    if (cut->floor != FLOOR_PIT) {
        return 0;
    }
    // The fall starts once the step has carried the eye over the rim, and gathers speed.
    float part = progress(cut);
    float falling = fmaxf(part - 0.42F, 0);
    return cut->leaving ? -4.5F * falling * falling : 0.12F * (1 - part * part);
}
