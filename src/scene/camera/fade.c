#include "scene/camera/fade.h"

#include <math.h>

Fade fade_leave(Place from, FloorKind floor, float step_seconds)
{
    float steps = floor == FLOOR_PIT ? 2.4F : floor_is_stairs(floor) ? 1.4F : 0.9F;
    return (Fade){.leaving = true, .from = from, .floor = floor, .seconds = steps * step_seconds};
}

Fade fade_arrive(FloorKind floor, float seconds)
{
    return (Fade){.floor = floor, .seconds = fminf(seconds, 0.3F)};
}

bool fade_advance(Fade *fade, float seconds)
{
    fade->elapsed += seconds;
    if (!fade->leaving || fade->elapsed < fade->seconds) {
        fade->elapsed = fminf(fade->elapsed, fade->seconds);
        return false;
    }
    float over = fade->elapsed - fade->seconds;
    *fade = fade_arrive(fade->floor, fade->seconds);
    fade->elapsed = fminf(over, fade->seconds);
    return true;
}

static float progress(const Fade *fade)
{
    return fade->elapsed < fade->seconds ? fmaxf(fade->elapsed, 0) / fade->seconds : 1;
}

float fade_amount(const Fade *fade)
{
    float part = progress(fade);
    return fade->leaving ? part * part * part : (1 - part) * (1 - part);
}

float fade_height(const Fade *fade)
{
    if (fade->floor != FLOOR_PIT) {
        return 0;
    }
    // The fall starts once the step has carried the eye over the rim, and gathers speed.
    float part = progress(fade);
    float falling = fmaxf(part - 0.42F, 0);
    return fade->leaving ? -4.5F * falling * falling : 0.12F * (1 - part * part);
}
