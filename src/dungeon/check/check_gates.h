// Plays a dungeon that has gates over its graph of regions, to find what can be reached, and why
// the rest cannot.
#pragma once

#include "dungeon/analysis/states/region_graph.h"
#include "dungeon/analysis/states/search.h"
#include "dungeon/check/report.h"

enum { CHECK_GATES_WORK = 60000000 }; // for the whole map; see search_new

typedef enum Reach { REACH_NEVER, REACH_PERHAPS, REACH_SURELY } Reach;

typedef struct GateChecker {
    const Dungeon *dungeon;
    const Regions *regions;
    StateGraph *graph;
    StateModel *unpushed; // crates stay where they are
    StateModel *pushed;   // they do whatever helps; NULL if there are none
    gint64 work_left;
    guint8 *reach;  // a Reach for each region
    bool hit_limit; // so REACH_PERHAPS may not be for the crates
} GateChecker;

GateChecker *gate_checker_new(const Dungeon *dungeon, const Regions *regions);
void gate_checker_free(GateChecker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GateChecker, gate_checker_free)

// Marks what can be reached from a start, and reports the moves that leave the walker stuck.
void gate_checker_play(GateChecker *checker, Place start, bool has_exit, Report *report);

Reach gate_checker_reach(const GateChecker *checker, Place place);
