// Pairs the levels of a map before an edit with its levels afterwards.
#pragma once

#include "game/save/logbook.h"

enum { LEVEL_UNMATCHED = -1 };

// Levels, and maps, that share this much of their walls are taken to be the same.
#define MATCH_THRESHOLD 0.7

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

// Whether two levels have the same name, or both have only a default one.
bool level_names_agree(const LevelRecord *a, const LevelRecord *b);
