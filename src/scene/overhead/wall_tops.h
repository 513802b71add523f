// Gives walls their tops, for the view from above.
#pragma once

#include "scene/draw_list_builder.h"

// The visibility must list the known cells.
void wall_tops_add(DrawListBuilder *builder, const DungeonMap *map, const Visibility *visibility,
                   bool low_walls);
