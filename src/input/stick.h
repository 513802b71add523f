// An analogue stick, as a smooth vector and as a steady D-pad.
#pragma once

#include "input/control.h"

// How far a stick or a trigger goes to press, and comes back to release.
#define TILT_PRESS 0.5f
#define TILT_RELEASE 0.35f

// x is to the right and y away from the player.
typedef struct Tilt {
    float x;
    float y;
} Tilt;

// The same direction, no longer than 1.
Tilt tilt_limit(Tilt tilt);

// Nothing inside the round dead zone, the true tilt from half way out, and no jump between them.
Tilt stick_smooth(Tilt tilt, float dead_zone);

// The CONTROL_STICK_* that is pressed now, or CONTROL_NONE, given the one that was.
Control stick_direction(Tilt tilt, float dead_zone, Control before);
