// The checks that follow the walker: what can be reached, and what can be left again.
#pragma once

#include "dungeon/analysis/report.h"

void check_reach(const Dungeon *dungeon, Place start, Report *report);
