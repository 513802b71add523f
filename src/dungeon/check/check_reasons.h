// Says why a gate cannot be passed, once a GateChecker has played the dungeon.
#pragma once

#include "dungeon/check/check_gates.h"

// For a message about a cell of `level`. Free it with g_free.
char *reason_for_gate(const GateChecker *checker, Condition condition, int level);

// Reports a key in an area that cannot be reached. `entrances` has a Condition or more, for the
// ways into that area.
void reasons_report_key(const GateChecker *checker, const Trigger *key, const GArray *entrances,
                        Report *report);
