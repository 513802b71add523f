// The furniture of each character of room. A layout knows only the room's rectangle; cell_props
// leaves out whatever a door, a torch or the floor has no place for.
#pragma once

#include "scene/architecture/rooms.h"
#include "scene/dressing/cell_prop_list.h"

// The cell must lie in the room.
void room_layouts_add(const Room *room, Point at, CellProps *props);
