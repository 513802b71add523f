// Rays against the walls of a fitted level, through a LightGrid. Each is asked for a cell of the
// grid's own area, and looks no further from it than the margin.
#pragma once

#include "scene/architecture/drawn_walls.h"
#include "scene/lighting/light_grid.h"

// Whether a wall or a shut door lies between two places.
bool wall_rays_stop_light(const LightGrid *light_grid, Point at, Segment ray);

// Whether a wall, a door or a window does.
bool wall_rays_are_parted(const LightGrid *light_grid, Point at, Segment ray);

// fitting_owner for a place in or just beside the cell, but right however near a wall that is.
bool wall_rays_find_owner(const LightGrid *light_grid, Point at, vec2s place, Point *owner);
