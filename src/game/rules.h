// What stepping and using do: doors, crates, links, spinners and exits.
#pragma once

#include "game/command.h"
#include "game/game_state.h"

// The shut door that "use" would open in a direction, else SIDE_OPEN. It tells secrets.
SideKind rules_door_ahead(const Game *game, Direction direction);

// Whether a step would leave the cell, were it taken now.
bool game_can_step(const Game *game, Direction direction);

// For game_apply alone.
void rules_step(Game *game, Command command, Events *events);
void rules_use(Game *game, Events *events);
