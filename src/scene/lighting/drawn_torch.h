// The automatic torches on the walls of a fitted level.
#pragma once

#include "scene/architecture/drawn_walls.h"

// Whether one hangs on a stretch of this cell. If so, `mount` is a cell's length of that wall's
// face, with the torch in its middle.
bool drawn_torch_find(const KnownLevel *known, Point at, Segment *mount);
