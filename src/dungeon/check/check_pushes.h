// Searches the positions that pushing crates can lead to. A position consists of the crate
// locations, the open doors, and the region that the walker can move freely in.
#pragma once

#include "dungeon/analysis/cell_flags.h"

enum { PUSHES_MAX_BYTES = 64 << 20 }; // memory for positions in one search

typedef enum Mover { MOVER_WALKER, MOVER_CRATE } Mover;

typedef struct PushQuery {
    Place start;
    const GArray *only_crates; // Place; all other crates are ignored. NULL keeps every crate
    size_t max_work;           // one unit is about one cell visit
    // Called for each cell reached, possibly more than once. A link cell is reached by taking the
    // link, not by landing on it. Returns true to end the search.
    bool (*reach)(void *context, Place place, Mover mover);
    void *context;
} PushQuery;

typedef struct PushResult {
    bool tried_all; // if so, cells that were not reached are unreachable
    size_t work;
} PushResult;

// `scratch` must be all clear and is left clear, so that no search has to reset the whole dungeon.
PushResult pushes_search(const CellFlags *scratch, const PushQuery *query);
