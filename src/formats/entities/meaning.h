// Classifies a layer, tile or entity. Level editors have no standard for this, so it is inferred
// from fields and from keywords in names and classes.
#pragma once

#include "formats/entities/heights.h"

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

// What a name says besides its role: a "wall torch" and "illusory walls" have both. Here too the
// highest value wins, so a "pit lever" is a lever.
typedef enum Fixture {
    FIXTURE_NONE,
    FIXTURE_DARK,
    FIXTURE_ILLUSION,
    FIXTURE_LADDER,
    FIXTURE_GOAL, // an exit, or a place for a crate
    FIXTURE_COLUMN,
    FIXTURE_TORCH,
    FIXTURE_CRATE,
    FIXTURE_SPINNER,
    FIXTURE_PIT,
    FIXTURE_TELEPORTER,
    FIXTURE_DESTINATION,
    FIXTURE_CRATE_GOAL,
    FIXTURE_KEY, // from here on they are triggers
    FIXTURE_BUTTON,
    FIXTURE_LEVER,
    FIXTURE_PLATE,
    FIXTURE_KEYHOLE,
} Fixture;

static inline bool fixture_is_trigger(Fixture fixture)
{
    return fixture >= FIXTURE_KEY;
}

typedef enum Mobility { MOBILITY_UNSPECIFIED, MOBILITY_PUSHABLE, MOBILITY_FIXED } Mobility;
typedef enum Solidity { SOLIDITY_UNSPECIFIED, SOLIDITY_SOLID, SOLIDITY_PASSABLE } Solidity;

typedef struct Meaning {
    Role role;
    Solidity solidity; // from a collision property
    SideKind door;     // SIDE_OPEN unless a word gives the kind
    bool up;
    bool is_prop; // an item or a creature, which overrides the role: a "door key" is not a door
    bool partial_match; // the name has unrecognised words, as in "goblin spawn"
    Fixture fixture;
    bool partial_fixture; // likewise, as in "dark knight"
    Mobility mobility;
    bool dark; // from a field
    Heights heights;
} Meaning;

// The class counts for more than the name.
Meaning meaning_of_names(const char *class_name, const char *name);

// Adds what a field says, if anything.
void meaning_read_field(Meaning *meaning, const Field *field);

// Returns `own` with its unset fields taken from `inherited`, its layer's or tile's meaning.
Meaning meaning_inherit(Meaning own, Meaning inherited);

// Whether it would be wall, going by this alone.
bool meaning_is_solid(Meaning meaning);
