// Cuts the walls of a board down, so that they hide no cell from above.
#pragma once

#include "scene/streaming/piece.h"

#define LOW_WALL_HEIGHT 0.3F

// False for whatever is fixed to a wall, and would be left standing over it.
bool low_walls_keep(const Piece *piece);

// Lowers an instance that is one storey high, if its mesh is a wall or lies on top of one.
void low_walls_lower(Instance *instance, MeshId mesh);
