// The walker's latest steps, as a path that the camera follows. A step up a ladder or off a drop is
// a longer leg of that path: it goes to the edge, then up or down, then on. So the height depends
// only on the distance along the path, and no speed can carry the eye into a ledge.
#pragma once

#include <stdbool.h>

#include "dungeon/place.h"

enum { TRAIL_LEGS = 4 };

typedef struct Leg {
    Direction direction;
    float rise; // cells
} Leg;

typedef struct Trail {
    Leg legs[TRAIL_LEGS]; // newest first
} Trail;

typedef struct TrailPoint {
    Leg leg;
    Point to;     // the cell that the leg ends in, from the trail's last
    float across; // 0 to 1, from the middle of one cell to that of the next
    float risen;  // 0 to 1, of the leg's rise
    float leeway; // 1, or down to 0 beside a ledge, where the eye must keep to the path
    float lag;    // cells from the end of the trail, on the plan
} TrailPoint;

// Whether it is a ladder or a drop.
bool leg_is_steep(Leg leg);

// In steps on the level, which take the same time.
float leg_length(Leg leg);

void trail_add(Trail *trail, Leg leg);

// The length of the newest legs.
float trail_length(const Trail *trail, int legs);

// The point that lies a length back from the end.
TrailPoint trail_point(const Trail *trail, float behind);
