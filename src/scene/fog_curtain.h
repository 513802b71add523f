// Under a roof the fog is dark, while the sky and the haze lie behind everything. Curtains hide
// them: they hang from the ceiling just past the fog's end, where they have exactly its colour.
#pragma once

#include "dungeon/place.h"
#include "scene/draw_list.h"

// For a roofed floor that the fog's end crosses, makes one on each side that lies past it. Returns
// how many. They are for MESH_UPPER_WALL.
int fog_curtains_over(const Instance *floor, const Viewpoint *viewpoint,
                      Instance curtains[DIRECTION_COUNT]);
