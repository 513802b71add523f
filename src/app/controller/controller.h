// Turns input and playback into game commands and camera movement, for grid walking, free walking
// and the orbit camera. Uses no OpenGL and takes the time as an argument, so tests can drive it.
#pragma once

#include "app/controller/controller_free.h"

// Resets the scene to the playthrough's current state. Call it again after replacing the game or
// the scene.
void controller_start(Controller *controller, double now);

// Handles an input event from the walking contexts.
void controller_handle(Controller *controller, const InputEvent *event);
void controller_update(Controller *controller, double now);

// Advances scene animation without running any commands.
void controller_idle(Controller *controller, double now);

// Both take ownership of the script. Travel plays faster, and skips the start of a long route.
void controller_play(Controller *controller, Script *script);
void controller_travel(Controller *controller, Script *route);

InputContext controller_context(const Controller *controller);
bool controller_is_moving(const Controller *controller);
float controller_speed(const Controller *controller); // cells per second
