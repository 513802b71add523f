#include "scene/camera/ease.h"

#include <math.h>

#define FOREVER 1e9F

float ease_value(const Ease *ease)
{
    if (ease->elapsed >= ease->seconds) {
        return 0;
    }
    float t = fmaxf(ease->elapsed, 0) / ease->seconds;
    return (1 - t) * (1 - t) * (ease->from * (1 + 2 * t) + ease->velocity * ease->seconds * t);
}

float ease_velocity(const Ease *ease)
{
    if (ease->elapsed >= ease->seconds || ease->elapsed < 0) {
        return 0;
    }
    float t = ease->elapsed / ease->seconds;
    return (1 - t) * (ease->velocity * (1 - 3 * t) - 6 * t * ease->from / ease->seconds);
}

void ease_add(Ease *ease, float distance, float seconds)
{
    float from = ease_value(ease) + distance;
    float velocity = ease_velocity(ease);
    // Any slower, and a fast approach would overshoot.
    if (from * velocity < 0) {
        seconds = fminf(seconds, -3 * from / velocity);
    }
    bool still = from == 0 && velocity == 0;
    *ease = (Ease){.from = from, .velocity = velocity, .seconds = still ? 0 : seconds};
}

void ease_pin(Ease *ease, float value)
{
    *ease = (Ease){.from = value, .seconds = FOREVER};
}

void ease_advance(Ease *ease, float seconds)
{
    if (ease_is_moving(ease)) {
        ease->elapsed += seconds;
    }
}
