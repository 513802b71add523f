// What stepping and using do: doors, crates, mechanisms, links, spinners and exits.
#pragma once

#include "dungeon/step.h"
#include "game/command.h"
#include "game/game_state.h"

// The shut door that "use" would try in a direction, else SIDE_OPEN. It tells secrets.
SideKind rules_door_ahead(const Game *game, Direction direction);

// That door's gate, or NULL. See game_can_open.
const Gate *rules_gate_ahead(const Game *game, Direction direction);

// Whether that door opens by walking into it.
bool rules_door_yields(const Game *game, Direction direction);

// Whether a step would leave the cell, were it taken now.
bool game_can_step(const Game *game, Direction direction);

// For game_apply alone.
void rules_step(Game *game, Command command, Events *events);
void rules_use(Game *game, Events *events);
