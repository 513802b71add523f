// Finds what crates shut off: exits, links and floor that the walker could reach without them.
#pragma once

#include "dungeon/analysis/report.h"

void check_crates(const Dungeon *dungeon, Place start, Report *report);
