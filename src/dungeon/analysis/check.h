// The faults in a dungeon that its designer would want to know of.
#pragma once

#include "dungeon/analysis/report.h"

// Takes time and memory in proportion to the cells. In a collection of puzzles, every other level
// is checked from its own start.
Report check_dungeon(const Dungeon *dungeon, Place start);
