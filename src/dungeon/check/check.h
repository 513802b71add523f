// Finds design faults in a dungeon.
#pragma once

#include "dungeon/check/report.h"

// Time and memory are linear in the number of cells, besides searches that have limits. In a
// collection of puzzles, the levels other than `start`'s are checked from their own starts.
Report check_dungeon(const Dungeon *dungeon, Place start);
