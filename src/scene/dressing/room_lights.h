// The chandeliers and braziers that light the middle of a large room.
#pragma once

#include "scene/architecture/rooms.h"
#include "scene/dressing/cell_prop_list.h"

enum { ROOM_CHANDELIER_HEADROOM = 170 }; // from the floor to the crown, in HEIGHT_UNITS

// The cell must lie in the room. `avoided` holds the kinds of prop that the map itself uses.
void room_lights_add(const Room *room, Point at, PropSet avoided, CellProps *props);
