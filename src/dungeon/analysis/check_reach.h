// Reachability checks: areas that cannot be reached, and areas that cannot be left.
#pragma once

#include "dungeon/analysis/report.h"

void check_reach(const Dungeon *dungeon, Place start, Report *report);
