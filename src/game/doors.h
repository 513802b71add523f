// Finds the shut doors in the walker's way, and opens them by hand. For the files of game/ alone.
#pragma once

#include "game/command.h"
#include "game/game_state.h"

// A door that is shut. All zero is none.
typedef struct ShutDoor {
    SideKind kind;
    const Gate *gate;
    Spot spot;
} ShutDoor;

ShutDoor door_on_side(const Game *game, Place place, Direction direction);
ShutDoor door_in_cell(const Game *game, Place place);

// The first of those that a step would meet.
ShutDoor door_between(const Game *game, Place place, Direction direction);

bool door_is_locked_by_master(const Game *game, ShutDoor door);

// Whether it opens by walking into it.
bool door_yields(const Game *game, ShutDoor door);

// Marks all of a door's faces, and counts a secret one as found or not. Sight, the scene and the
// plans know a door by its marks. Returns whether it moved.
bool door_move(Game *game, Spot spot, bool is_open);

// Opens or finds out a side, and the far side of its edge if that is the same sort of thing.
void door_mark_edge(Game *game, Place place, Direction direction);

// These do nothing where no door is shut. Call them between wiring_begin and wiring_commit.
void door_open_side(Game *game, Place place, Events *events);
void door_open_cell(Game *game, Place place, Events *events);
