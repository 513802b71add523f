// Where wall torches hang, and where light can go, in and around an area of a level. Lighting reads
// each cell dozens of times, so the level is read once for a whole row, into a small table.
#pragma once

#include "scene/dressing/cell_props.h"

enum { LIGHT_GRID_MARGIN = 3 }; // TORCH_REACH, in whole cells

// All zero for rock. The sets of sides have a bit for each Direction.
typedef struct LightCell {
    uint8_t clear_sides; // that light leaves by
    uint8_t torch_sides;
    bool passes; // no shut door fills it
    bool dark;
    bool has_skylight; // daylight falls straight down, through a crack or a grating
    uint8_t openness;
    uint16_t daylight; // over 255 under a shaft, since a corner takes the mean of its cells
    int8_t torches[DIRECTION_COUNT][2]; // x and z from the middle, in TORCH_UNITS_PER_CELL
    CellHeights heights;
    CellProps props;
} LightCell;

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
