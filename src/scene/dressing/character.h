// What a room is dressed as. It is chosen once, from the level as it is first seen and a fixed
// seed.
#pragma once

#include "dungeon/level.h"

typedef enum Character {
    CHARACTER_NONE, // the map describes or furnishes the room itself
    CHARACTER_BARE,
    CHARACTER_STORE,
    CHARACTER_SHRINE,
    CHARACTER_BARRACKS,
    CHARACTER_RUIN,
    CHARACTER_LIBRARY,
} Character;
enum { CHARACTER_COUNT = CHARACTER_LIBRARY + 1 };

typedef struct Dressing {
    uint8_t character; // a Character
    uint8_t head;      // the Direction of the wall that the layout is turned toward
    bool lit : 1;      // its middle gets chandeliers or braziers
} Dressing;

// Whether anything may be added to a level.
static inline bool character_suits_level(const Level *level)
{
    return !level->exact && level->counts.crates == 0;
}

// `avoided` holds the kinds of prop that the map itself uses.
Dressing character_choose(const Level *level, Area area, PropSet avoided);
