// What a room is dressed as. It is chosen once, from the level as it is first seen and a fixed
// seed.
#pragma once

#include "dungeon/level.h"
#include "dungeon/prop_set.h"

typedef enum Character {
    CHARACTER_NONE,      // the map furnishes the room itself, or it must stay clear
    CHARACTER_DESCRIBED, // it has a note, and gets only its `decor`
    CHARACTER_BARE,
    CHARACTER_STORE,
    CHARACTER_SHRINE,
    CHARACTER_BARRACKS,
    CHARACTER_RUIN,
    CHARACTER_LIBRARY,
} Character;
enum { CHARACTER_COUNT = CHARACTER_LIBRARY + 1 };

// What may be added to a room that has a note, without being taken for what the note says.
typedef enum Decor {
    DECOR_BANNERS = 1 << 0,
    DECOR_COBWEBS = 1 << 1,
    DECOR_RUBBLE = 1 << 2,
    DECOR_CANDLES = 1 << 3, // beside the map's own prop
    DECOR_RUNNER = 1 << 4,
    DECOR_STRAW = 1 << 5,
    DECOR_BENCHES = 1 << 6,
} Decor;

typedef struct Dressing {
    uint8_t character;   // a Character
    uint8_t head;        // the Direction of the wall that the layout is turned toward
    bool lit : 1;        // its middle gets chandeliers or braziers
    uint8_t decor;       // a set of Decor
    uint8_t furnishings; // how many the map has put in a described room
} Dressing;

// Whether anything may be added to a level.
static inline bool character_suits_level(const Level *level)
{
    return !level->exact && level->counts.crates == 0;
}

// `avoided` holds the kinds of prop that the map itself uses.
Dressing character_choose(const Level *level, Area area, PropSet avoided);

// Call for each note of the room, and then for each furnishing that the map puts in it.
void character_heed_note(Dressing *dressing, const char *text);
void character_heed_prop(Dressing *dressing, PropKind kind);
