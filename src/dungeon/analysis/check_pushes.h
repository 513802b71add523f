// Searches the positions that pushing crates can lead to. A position is where the crates are, which
// doors are open to them, and the region in which the walker can go back and forth.
#pragma once

#include "dungeon/analysis/check_flags.h"

enum { PUSHES_MAX_BYTES = 64 << 20 }; // of positions, in one search

typedef enum Mover { MOVER_WALKER, MOVER_CRATE } Mover;

typedef struct PushQuery {
    Place start;
    const GArray *only_crates; // Place; the search leaves out all others. NULL keeps every crate
    size_t max_work;           // a unit is about one cell looked at
    // Hears of each cell that is reached, maybe often. A cell with a link is reached by taking the
    // link, not by landing on it. Returns true to end the search.
    bool (*reach)(void *context, Place place, Mover mover);
    void *context;
} PushQuery;

typedef struct PushResult {
    bool tried_all; // so what was not reached cannot be
    size_t work;
} PushResult;

// `scratch` must be all clear, and is left so, which spares each search a pass over the dungeon.
PushResult pushes_search(const CellFlags *scratch, const PushQuery *query);
