// Turns what the player does into commands and camera moves: on the grid or freely, from within or
// from orbit, or by playback. No OpenGL, and time is passed in, so tests drive it as a player
// would.
#pragma once

#include "app/window/controller_free.h"

// Shows the playthrough's game at rest. Call it again when the game or the scene has been replaced.
void controller_start(Controller *controller, double now);

// Takes the events of walking.
void controller_handle(Controller *controller, const InputEvent *event);
void controller_update(Controller *controller, double now);

// Lets time pass for the view alone.
void controller_idle(Controller *controller, double now);

// These take the script. Travel hurries, and skips the start of a long way.
void controller_play(Controller *controller, Script *script);
void controller_travel(Controller *controller, Script *route);

InputContext controller_context(const Controller *controller);
bool controller_is_moving(const Controller *controller);
float controller_speed(const Controller *controller); // cells a second
