// The third-person camera's place around the avatar.
#pragma once

#include <cglm/struct/vec3.h>

#include "scene/camera/ease.h"

#define ORBIT_FOCUS_HEIGHT 0.45F // of the point on the avatar that it looks at

typedef struct Orbit {
    float yaw; // radians clockwise from north, of the way it looks
    float tilt;
    float distance;
    Ease swing; // still to go, of the yaw and the distance
    Ease zoom;
} Orbit;

Orbit orbit_behind(float heading);
Orbit orbit_over_board(void); // steep, and north up as in the puzzle's file
void orbit_circle(Orbit *orbit, float right_radians, float up_radians);

// Swings to the next compass direction.
void orbit_swing(Orbit *orbit, int quarter_turns, float seconds);

// Positive notches come closer.
void orbit_zoom(Orbit *orbit, float notches, int radius);
void orbit_advance(Orbit *orbit, float seconds);

float orbit_heading(const Orbit *orbit);
float orbit_pitch(const Orbit *orbit);
vec3s orbit_eye(const Orbit *orbit, vec3s focus);

// 1 at the usual distance and beyond, and 0 close to the avatar.
float orbit_remoteness(const Orbit *orbit);

// The present distance, as a multiple of the usual one.
float orbit_scale(const Orbit *orbit);
