// The fade through black when stairs, a pit, a teleporter or an undo take the walker elsewhere.
#pragma once

#include "game/command.h"

// All zero is no fade.
typedef struct Fade {
    bool leaving; // the view is still at `from`, and fading out
    Place from;
    FloorKind floor; // what is taking the walker away
    float seconds;   // of each half
    float elapsed;   // of the present half; negative while it waits to start
} Fade;

// `step_seconds` scales it, so that instant steps get instant fades.
Fade fade_leave(Place from, FloorKind floor, float step_seconds);
Fade fade_arrive(FloorKind floor, float seconds);

// Returns true at the moment of black, when the view should move.
bool fade_advance(Fade *fade, float seconds);

float fade_amount(const Fade *fade);

// How far above its usual height the eye is: below it on the way down a pit, above it on landing.
float fade_height(const Fade *fade);
