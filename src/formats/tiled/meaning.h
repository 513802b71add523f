// Classifies a layer, tile or object. Tiled has no standard for this, so it is inferred from
// properties and from keywords in names and classes.
#pragma once

#include "dungeon/cell.h"
#include "formats/json_text.h"

// If a name matches several roles, the highest value wins: "door-exit" is a door.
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

typedef enum Solidity { SOLIDITY_UNSPECIFIED, SOLIDITY_SOLID, SOLIDITY_PASSABLE } Solidity;

typedef struct Meaning {
    Role role;
    Solidity solidity; // from a collision property
    SideKind door;     // SIDE_OPEN unless a word gives the kind
    bool up;
    bool is_prop; // an item or a creature, which overrides the role: a "door key" is not a door
    bool partial_match; // the name has unrecognised words, as in "goblin spawn"
} Meaning;

// From the "name", "type", "class" and "properties" of a layer, tile or object.
Meaning meaning_of(const json_t *thing);

// Returns `own` with its unset fields taken from `inherited`, its layer's or tile's meaning.
Meaning meaning_inherit(Meaning own, Meaning inherited);

// Looks up a custom property, ignoring case. Returns NULL if there is none.
const json_t *meaning_property(const json_t *thing, const char *name);

// Accepts true, "true", 1 and "1".
bool meaning_is_true(const json_t *value);
