// Noise that repeats every TILE. A frequency is in cycles to the tile.
#pragma once

#include "shape.h"

// Hashes of a seed and a salt: `chance` is from 0 to 1, and `spread` from -1 to 1.
float chance(int seed, int salt);
float spread(int seed, int salt);

// Octaves of gradient noise; mostly within -0.5 to 0.5.
float noise_stretched(Point at, int across, int down, int octaves, int seed);
float noise(Point at, int frequency, int octaves, int seed);

// Domain warp: displaces a point by up to `reach` metres.
Point noise_warp(Point at, int frequency, float reach, int seed);

// 0 on the tile's border, where all variants must agree, and 1 from `margin` inside it.
float border_fade(Point at, float margin);

// Broad patches that differ between variants, except near the border.
float noise_patches(Point at, int across, int down, int variant, int seed);

// Worley noise: the nearest of a set of scattered points. Lengths are in units of their spacing.
typedef struct Site {
    Point offset; // from the point
    float distance;
    float edge; // the distance to the Voronoi cell's edge, with rounded corners
    int id;
} Site;

Site noise_site(Point at, int frequency, int seed);

// Round specks from 0 to 1, on the given share of the sites.
float noise_specks(Point at, int frequency, float share, int seed);
