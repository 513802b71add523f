// The round body of a walker who moves freely, in the true, warped world. It changes no game state:
// to cross into another cell it asks for the same command as a step there, so the rules stay on the
// grid. Every DungeonMap here must be centred on the walker's cell.
#pragma once

#include "game/game.h"
#include "scene/body/body_state.h"
#include "scene/streaming/dungeon_map.h"

// A body at rest. If that is too near a wall, it moves out gently.
Body body_at(const DungeonMap *map, vec2s position);

void body_add_time(Body *body, float seconds);

// Simulates in fixed ticks until the time runs out (false), or the body needs a command (true).
// Apply that, tell body_observe, move the map, and call again.
bool body_move(Body *body, const Game *game, const DungeonMap *map, const Drive *drive,
               Command *command);

// Has the next body_move use the drawn door that lies ahead along a heading, within reach. False if
// there is none.
bool body_use_ahead(Body *body, const DungeonMap *map, float heading);

void body_observe(Body *body, const Game *game, const Events *events);
