#include "input/stick.h"

#include <math.h>

// Hysteresis: a direction holds until the stick is 57 degrees from it, so diagonals do not flicker.
#define HOLD_COSINE 0.545f

static Tilt scaled(Tilt tilt, float factor)
{
    return (Tilt){tilt.x * factor, tilt.y * factor};
}

Tilt tilt_limit(Tilt tilt)
{
    return scaled(tilt, 1 / fmaxf(1, hypotf(tilt.x, tilt.y)));
}

Tilt stick_smooth(Tilt tilt, float dead_zone)
{
    float length = hypotf(tilt.x, tilt.y);
    if (length <= dead_zone) {
        return (Tilt){0};
    }
    if (length >= TILT_PRESS) {
        return tilt_limit(tilt);
    }
    return scaled(tilt, TILT_PRESS * (length - dead_zone) / (TILT_PRESS - dead_zone) / length);
}

Control stick_direction(Tilt tilt, float dead_zone, Control before)
{
    const float along[] = {tilt.y, tilt.x, -tilt.y, -tilt.x};
    float length = hypotf(tilt.x, tilt.y);
    if (before != CONTROL_NONE && length > fmaxf(TILT_RELEASE, dead_zone) &&
        along[before - CONTROL_STICK_UP] >= HOLD_COSINE * length) {
        return before;
    }
    if (length < TILT_PRESS) {
        return CONTROL_NONE;
    }
    if (fabsf(tilt.y) >= fabsf(tilt.x)) {
        return tilt.y > 0 ? CONTROL_STICK_UP : CONTROL_STICK_DOWN;
    }
    return tilt.x > 0 ? CONTROL_STICK_RIGHT : CONTROL_STICK_LEFT;
}
