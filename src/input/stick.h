// Converts an analogue stick to a vector with a dead zone, or to a D-pad direction.
#pragma once

#include "input/control.h"

// Press and release thresholds for sticks and triggers.
#define TILT_PRESS 0.5f
#define TILT_RELEASE 0.35f

// x is to the right and y away from the player.
typedef struct Tilt {
    float x;
    float y;
} Tilt;

// Clamps the length to 1.
Tilt tilt_limit(Tilt tilt);

// Applies a radial dead zone: zero inside it, unchanged from TILT_PRESS outward, and linear
// between.
Tilt stick_smooth(Tilt tilt, float dead_zone);

// Returns the pressed CONTROL_STICK_* or CONTROL_NONE. `before` is the previous result.
Control stick_direction(Tilt tilt, float dead_zone, Control before);
