// Which cell the game should have the free body in. That is the cell it lies in, unless a `wall:`
// line hides that cell's middle from it; then it is the nearest whose middle is on its side. On a
// fitted level it is the point's owner.
#pragma once

#include "scene/body/body_surroundings.h"

// Sets `way` for BODY_CELL_OTHER.
BodyCell body_cell_find(const BodySurroundings *around, vec2s position, vec2s velocity,
                        Direction *way);
