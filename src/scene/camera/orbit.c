#include "scene/camera/orbit.h"

#define NEAREST 1.1F
#define USUAL_DISTANCE 7.0F
#define ZOOM_PER_NOTCH 0.8F

Orbit orbit_behind(float heading)
{
    return (Orbit){.yaw = heading, .tilt = glm_rad(60), .distance = USUAL_DISTANCE};
}

Orbit orbit_over_board(void)
{
    return (Orbit){.tilt = glm_rad(70), .distance = USUAL_DISTANCE};
}

void orbit_circle(Orbit *orbit, float right_radians, float up_radians)
{
    orbit->yaw = remainderf(orbit->yaw + right_radians, 2 * GLM_PIf);
    orbit->tilt = glm_clamp(orbit->tilt - up_radians, glm_rad(12), glm_rad(88));
}

void orbit_swing(Orbit *orbit, int quarter_turns, float seconds)
{
    float angle = (roundf(orbit->yaw / GLM_PI_2f) + (float)quarter_turns) * GLM_PI_2f - orbit->yaw;
    orbit_circle(orbit, angle, 0);
    ease_add(&orbit->swing, angle, seconds);
}

void orbit_zoom(Orbit *orbit, float notches, int radius)
{
    float distance =
        glm_clamp(orbit->distance * powf(ZOOM_PER_NOTCH, notches), NEAREST, 2.4F * (float)radius);
    ease_add(&orbit->zoom, distance - orbit->distance, 0.25F);
    orbit->distance = distance;
}

void orbit_advance(Orbit *orbit, float seconds)
{
    ease_advance(&orbit->swing, seconds);
    ease_advance(&orbit->zoom, seconds);
}

static float present_distance(const Orbit *orbit)
{
    return orbit->distance - ease_value(&orbit->zoom);
}

float orbit_scale(const Orbit *orbit)
{
    return present_distance(orbit) / USUAL_DISTANCE;
}

float orbit_remoteness(const Orbit *orbit)
{
    return glm_smoothstep(0.3F, 1, orbit_scale(orbit));
}

float orbit_heading(const Orbit *orbit)
{
    return orbit->yaw - ease_value(&orbit->swing);
}

// Coming close, the camera also sinks, to end over the avatar's shoulder.
float orbit_pitch(const Orbit *orbit)
{
    float away = glm_smoothstep(NEAREST - 0.6F, USUAL_DISTANCE / 2, present_distance(orbit));
    return -orbit->tilt * glm_lerp(0.2F, 1, away);
}

vec3s orbit_eye(const Orbit *orbit, vec3s focus)
{
    float heading = orbit_heading(orbit);
    float pitch = orbit_pitch(orbit);
    vec3s forward = {{sinf(heading) * cosf(pitch), sinf(pitch), -cosf(heading) * cosf(pitch)}};
    return glms_vec3_muladds(forward, -present_distance(orbit), focus);
}
