// Turns cells that a map marks as steps into floor heights, without changing any route.
#pragma once

#include "formats/common/reading.h"

typedef struct Steps {
    Point at;
    Direction down;
} Steps;

// Lowers or raises all that lies beyond each flight, counting from the level's start. Where a loop
// of rooms contradicts a flight, that flight joins its two ends as they are; if it cannot, the
// whole level stays flat. `flights` holds Steps. Call it before adding the level's other zones.
void steps_set_heights(Reading *reading, const GArray *flights);
