// Gives walls their tops, for the view from above.
#pragma once

#include "scene/listing.h"

// The visibility must list the known cells.
void tops_add(Listing *listing, const DungeonMap *map, const Visibility *visibility);
