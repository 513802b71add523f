// Finds the moves after which the walker can no longer get out.
#pragma once

#include "dungeon/analysis/regions.h"
#include "dungeon/analysis/states/search.h"
#include "dungeon/check/report.h"

typedef struct TrapQuery {
    StateGraph *graph; // of the regions
    const Regions *regions;
    StateModel *unpushed;     // its `undoes` may be changed
    const StateModel *pushed; // may be NULL
    gint64 *work_left;
    SearchQuery from_start;
    bool has_exit; // if not, the way out is the start, or stairs out of the map
} TrapQuery;

// `search` has run `from_start` to its end, and is run again. False if a limit was reached.
bool check_traps(const TrapQuery *query, StateSearch *search, Report *report);
