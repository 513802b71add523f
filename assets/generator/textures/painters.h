// Each texture is a function from a spot to a texel, listed with the others of its theme.
#pragma once

#include "bond.h"
#include "geometry/material.h"
#include "texel.h"

typedef struct Spot {
    Point at;
    int variant;
    bool rare;        // the last of several variants, which may carry a feature
    const Bond *bond; // NULL unless the painter has a style
} Spot;

typedef struct Painter {
    Texel (*paint)(Spot spot); // NULL if the theme has no texture of its own
    int variants;
    const BondStyle *style;
    bool glossy; // stores normals at full precision, as rounding would show
    bool flat;   // has no normal map, and its colour is stored without shading
    float depth; // the metres that the normal map's alpha spans; 0 for the default
} Painter;

extern const Painter CRYPT_PAINTERS[MATERIAL_COUNT];
extern const Painter SEWER_PAINTERS[MATERIAL_COUNT];
extern const Painter TEMPLE_PAINTERS[MATERIAL_COUNT];
extern const Painter CAVE_PAINTERS[MATERIAL_COUNT];
