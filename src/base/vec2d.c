#include "base/vec2d.h"

static bool clip_axis(double from, double to, double low, double high, double *enter, double *leave)
{
    if (from == to) {
        return from >= low && from <= high;
    }
    double at_low = (low - from) / (to - from);
    double at_high = (high - from) / (to - from);
    *enter = fmax(*enter, fmin(at_low, at_high));
    *leave = fmin(*leave, fmax(at_low, at_high));
    return *enter < *leave;
}

bool vec2d_clip(Vec2d from, Vec2d to, Vec2d low, Vec2d high, double *enter, double *leave)
{
    *enter = 0;
    *leave = 1;
    return clip_axis(from.x, to.x, low.x, high.x, enter, leave) &&
           clip_axis(from.y, to.y, low.y, high.y, enter, leave);
}
