// The lights in and around an area of a level, what casts shadows there, and where light can go.
// Lighting reads each cell dozens of times, so the level is read once for a whole row, into a
// table.
#pragma once

#include "scene/lighting/light_cell.h"

enum { LIGHT_GRID_MARGIN = 4 }; // the longest reach, in cells

typedef struct LightGrid {
    const Architecture *architecture;
    Area area; // with its margin
    size_t capacity;
    LightCell cells[];
} LightGrid;

// With room for an area of up to this size. Free it with g_free.
LightGrid *light_grid_new(int width, int height);

// The area is unwrapped.
void light_grid_fill(LightGrid *light_grid, const Architecture *architecture, Area area);

static inline const LightCell *light_grid_at(const LightGrid *light_grid, Point at)
{
    Area area = light_grid->area;
    return &light_grid->cells[(at.y - area.at.y) * area.width + at.x - area.at.x];
}

// Both sides of the edge must let it through.
static inline bool light_grid_crosses(const LightGrid *light_grid, Point at, Direction side)
{
    return light_grid_at(light_grid, at)->clear_sides >> side &
           light_grid_at(light_grid, point_step(at, side))->clear_sides >>
               direction_opposite(side) &
           1;
}
