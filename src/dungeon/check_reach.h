// The checks that follow the walker: what can be reached, and what can be left again.
#pragma once

#include "dungeon/check.h"

void check_reach(const Dungeon *dungeon, Place start, Report *report);
