// A painted floor as the orbit camera shows it. The picture may show a secret, so each part of a
// cell shows only once the cell that it belongs to is explored.
#pragma once

#include "scene/draw_list_builder.h"

// Does nothing on a level with no picture. `whole` shows it all, as on a board.
void painted_floor_add(DrawListBuilder *builder, const DungeonMap *map, bool whole);
