// What casts a shadow in a cell: props, figures, columns and the jambs of doors.
#pragma once

#include "scene/lighting/light_grid.h"

// Sets the cell's occluders, from its props.
void occluders_find(LightCell *seen, const Architecture *architecture, Point wrapped, Cell cell);
