// The state of the free body, and what drives it.
#pragma once

#include "scene/camera/camera.h"

#define BODY_RADIUS 0.24F
#define BODY_TICK_SECONDS (1.0F / 240)

typedef struct Drive {
    vec2s input;        // east and south; longer than 1 counts as 1
    float top_speed;    // cells a second
    float mass;         // seconds to make up most of a change in velocity
    float deceleration; // cells a second a second, once there is no input
    bool is_avatar;     // swerves round more props than the eye does
} Drive;

// All zero is a body that has no place yet, and will start where a walker stands in the cell.
typedef struct Body {
    bool placed;
    FreePlace place; // beside a `wall:` line, it may overhang the next cell
    vec2s velocity;
    float fall_speed;
    bool settling;      // the last tick moved it, by whatever cause
    float owed_seconds; // yet to be simulated
    float door_seconds; // left until a door that was opened can be passed
    Direction door_side;
    int door_portal;   // that door if it is a drawn one, numbered as in Stretch
    int wanted_portal; // a drawn door that the walker is on the way to use
    int steps_this_tick;
} Body;
