// Finds out what has become of each level of a map that may have been edited or replaced.
#pragma once

#include "game/save/logbook.h"

enum { LEVEL_UNMATCHED = -1 };

// Levels, and maps, that share this much of their walls are taken to be the same.
#define SIMILAR_ENOUGH 0.7

typedef struct LevelMatch {
    int level;        // or LEVEL_UNMATCHED
    bool same_puzzle; // the same crate puzzle, or none in either
    Alignment alignment;
} LevelMatch;

// A match in `to` for each level of `from`; docs/saves.md has the rules. Free it with g_free.
LevelMatch *level_match_all(const Logbook *from, const Logbook *to);

static inline Place level_match_place(const LevelMatch *matches, Place place)
{
    const LevelMatch *match = &matches[place.level];
    return (Place){match->level, alignment_apply(&match->alignment, place.at)};
}

// How alike two maps are, by their likest levels and their titles: 1 for the same map. A version 1
// save cannot tell, and counts as SIMILAR_ENOUGH.
double level_match_map_similarity(const Logbook *from, const Logbook *to);
