// What a layer, tile or object stands for. Tiled has no standard for that, so it is read from the
// words of names and classes, and from properties.
#pragma once

#include "dungeon/cell.h"
#include "formats/json_text.h"

// Where a name has several, the latest stands: "door-exit" is a door.
typedef enum Role {
    ROLE_NONE,
    ROLE_FLOOR,
    ROLE_WATER,
    ROLE_WALL,
    ROLE_COLLISION,
    ROLE_NOTE,
    ROLE_EXIT,
    ROLE_SPAWN, // of the player, or of anything else
    ROLE_PLAYER,
    ROLE_STAIRS,
    ROLE_DOOR,
} Role;

typedef enum Solidity { SOLIDITY_UNSAID, SOLIDITY_SOLID, SOLIDITY_PASSABLE } Solidity;

typedef struct Meaning {
    Role role;
    Solidity solidity; // as a property says
    SideKind door;     // SIDE_OPEN unless a word gives the kind
    bool up;
    bool is_prop; // an item or a creature, whatever else its name says: a "door key" is no door
    bool vague;   // some of the words were not understood, as in "enemy spawn"
} Meaning;

// From the "name", "type", "class" and "properties" of a layer, tile or object.
Meaning meaning_of(const json_t *thing);

// `own`, with what it leaves unsaid taken from the layer or tile that it belongs to.
Meaning meaning_inherit(Meaning own, Meaning inherited);

// The value of a custom property, in any case of its name; NULL if there is none.
const json_t *meaning_property(const json_t *thing, const char *name);

// XML and JSON write truth in several ways.
bool meaning_is_true(const json_t *value);
