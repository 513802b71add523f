// The round body of a walker who moves freely. It changes no game state: to cross into another cell
// it asks for the same command as a step there, so the rules stay on the grid.
#pragma once

#include <cglm/struct/vec2.h>

#include "game/game.h"

#define BODY_RADIUS 0.24F

typedef struct Drive {
    vec2s input;        // east and south; longer than 1 counts as 1
    float top_speed;    // cells a second
    float mass;         // seconds to make up most of a change in velocity
    float deceleration; // cells a second a second, once there is no input
} Drive;

typedef struct Body {
    vec2s position; // from the middle of the walker's cell
    vec2s velocity;
    float owed_seconds; // yet to be simulated
    float door_seconds; // left until a door that was opened is high enough to pass
} Body;

void body_add_time(Body *body, float seconds);

// Simulates in fixed ticks until the time runs out (false), or the body needs a command (true).
// Apply that, tell body_observe, and call again.
bool body_move(Body *body, const Game *game, const Drive *drive, Command *command);

void body_observe(Body *body, const Events *events);
