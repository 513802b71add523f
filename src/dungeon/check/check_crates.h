// Finds exits, links and floor that only crates prevent the walker from reaching.
#pragma once

#include "dungeon/check/report.h"

void check_crates(const Dungeon *dungeon, Place start, Report *report);
