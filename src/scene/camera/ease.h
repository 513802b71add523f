// A distance that closes to zero in a set time, along a cubic that ends at rest. It is a function
// of the time elapsed, so frame rate cannot change it, and it keeps its velocity when the target
// moves.
#pragma once

#include <stdbool.h>

// All zero is at rest.
typedef struct Ease {
    float from;
    float velocity; // at the start, a second
    float seconds;
    float elapsed; // negative while it waits to start
} Ease;

float ease_value(const Ease *ease);
float ease_velocity(const Ease *ease);

// Adds to the distance, which then closes in `seconds`; at once if that is zero.
void ease_add(Ease *ease, float distance, float seconds);

// Holds the distance at a value, until the next ease_add.
void ease_pin(Ease *ease, float value);

void ease_advance(Ease *ease, float seconds);

static inline bool ease_is_moving(const Ease *ease)
{
    return ease->elapsed < ease->seconds && ease->seconds < 1e6F;
}
