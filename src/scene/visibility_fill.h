// Lists cells whether or not the eye sees them, for the view from above and the baselines.
#pragma once

#include "scene/visibility.h"

// Lists every cell that open sides join to the centre, however the way winds. Shut doors, unfound
// secrets and darkness stop it. The visibility must be clear.
void visibility_flood(Visibility *visibility, const KnownLevel *known, Point centre);

// Adds the window's other cells, or only those that the walker knows, outward from the centre.
void visibility_add_the_rest(Visibility *visibility, const DungeonMap *map, bool only_known);
