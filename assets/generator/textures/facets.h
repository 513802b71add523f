// Overlapping angular blocks with tilted faces: the shape of fractured rock at one scale.
#pragma once

#include "shape.h"

typedef struct FacetStyle {
    int columns, rows; // of blocks in a tile
    float share;       // of the grid squares that hold a block
    float tilt;        // of a block's face
    float steepness;   // of its sides
    float shear;       // how far a block may slant off the grid
    int seed;
} FacetStyle;

typedef struct Facet {
    float height; // about 0 to 1 on a block's face, and -1 where there is no block
    int id;       // of the block
} Facet;

// Blocks that reach the tile's border are the same in all variants.
Facet facets_at(const FacetStyle *style, Point at, int variant);
