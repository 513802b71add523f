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
    Texel (*paint)(Spot spot); // NULL where the default theme's texture will do
    int variants;
    const BondStyle *style;
    bool glossy; // too smooth to hide any rounding of its normals
} Painter;

extern const Painter CRYPT_PAINTERS[MATERIAL_COUNT];
extern const Painter SEWER_PAINTERS[MATERIAL_COUNT];
extern const Painter TEMPLE_PAINTERS[MATERIAL_COUNT];
