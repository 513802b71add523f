// Free walking: steers the body, and keeps the game's facing with the view.
#pragma once

#include "app/window/controller_state.h"

void controller_set_free(Controller *controller, bool walks_freely);

void controller_walk_freely(Controller *controller, Gaze gaze, float seconds);
