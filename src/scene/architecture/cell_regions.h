// Cuts a cell into convex regions that no stretch crosses.
#pragma once

#include "scene/architecture/drawn_walls.h"

enum { CELL_MAX_REGIONS = 12, REGION_MAX_CORNERS = 4 + CELL_MAX_STRETCHES };

typedef struct Region {
    int count;
    vec2s corners[REGION_MAX_CORNERS]; // clockwise from above, from the middle of the cell
} Region;

typedef struct CellRegions {
    int count;
    Region of[CELL_MAX_REGIONS];
} CellRegions;

// The regions always cover the cell. In a tangle that would need more, the last cuts are left out.
void cell_regions_find(CellRegions *regions, const Stretch *stretches, int count);

vec2s region_middle(const Region *region);

// Whether the region, moved by `shift`, lies right behind some part of an edge, and which part.
bool region_borders(const Region *region, vec2s shift, Segment edge, Segment *border);
