// Finds keys and triggers that do nothing, and locks that have no key. It needs no search.
#pragma once

#include "dungeon/check/report.h"

void check_wiring(const Dungeon *dungeon, Report *report);
