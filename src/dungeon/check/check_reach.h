// Reachability checks: areas that cannot be reached, and areas that cannot be left.
#pragma once

#include "dungeon/check/report.h"

void check_reach(const Dungeon *dungeon, Place start, Report *report);
