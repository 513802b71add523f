// Free walking: steers the physics body, and keeps the game's facing aligned with the camera.
#pragma once

#include "app/controller/controller_state.h"

void controller_set_free(Controller *controller, bool walks_freely);

// Uses the drawn door that a free walker faces, whichever side of the cell leads through it. False
// if there is none.
bool controller_use_ahead(Controller *controller);

void controller_walk_freely(Controller *controller, LookInput look, float seconds);
