// Which symbols stand for a level's mechanisms, as the walker knows them and as they are now.
#pragma once

#include "game/known_level.h"
#include "ui/symbols/symbol.h"

// SYMBOL_NONE for a key that has been taken, or a plate that is hidden.
Symbol known_trigger_symbol(const KnownLevel *known, const Trigger *trigger);

// That of the first trigger to show in a cell or on its walls.
Symbol known_first_trigger_symbol(const KnownLevel *known, Point at);

Symbol known_floor_symbol(const KnownLevel *known, Point at);

typedef struct DoorSymbol {
    Symbol symbol;
    const char *lock; // the name of the key that a shut door wants, else NULL
} DoorSymbol;

// `seen` is the kind of door, or other side, that the walker knows to be at the spot.
DoorSymbol known_door_symbol(const KnownLevel *known, Spot spot, SideKind seen);

// Whether the door at a spot stands open, seen from either face.
bool known_spot_is_open(const KnownLevel *known, Spot spot);

// For a door or window that stands where it is drawn. SYMBOL_NONE for an unfound secret door.
DoorSymbol known_portal_symbol(const KnownLevel *known, int portal);
