// The lights in and around an area of a level, what casts shadows there, and where light can go.
// Lighting reads each cell dozens of times, so the level is read once for a whole row, into a
// table.
#pragma once

#include "scene/dressing/cell_props.h"

enum { LIGHT_GRID_MARGIN = 4 }; // the longest reach, in cells

// A light's place is from the middle of its cell. Its `corners` are not set.
typedef struct CellSources {
    uint8_t count;
    PointLight of[4];
} CellSources;

// An upright cylinder on its cell's floor, in hundredths of a cell from the middle.
typedef struct Occluder {
    int8_t x;
    int8_t z;
    uint8_t radius;
    uint8_t height;
    bool is_jamb; // it casts a shadow, but needs none around its foot
} Occluder;

typedef struct CellOccluders {
    uint8_t count;
    Occluder of[5];
} CellOccluders;

// All zero for rock. The sets of sides have a bit for each Direction.
typedef struct LightCell {
    uint8_t clear_sides; // that light leaves by
    uint8_t torch_sides;
    bool passes; // no shut door fills it
    bool dark;
    bool has_skylight; // daylight falls straight down, through a crack or a grating
    uint8_t openness;
    uint16_t daylight; // over 255 under a shaft, since a corner takes the mean of its cells
    CellSources sources;
    CellOccluders occluders;
    CellProps props;
    CellHeights heights;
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
