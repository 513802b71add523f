// The curved solids that go with shapes.h, in the same units.
#pragma once

#include "geometry/shapes.h"

typedef struct Ring {
    float radius, y;
} Ring;

// A profile, turned about an upright axis. It runs up the outside, and may go on down the inside,
// which is shaded as a hollow. Gentle bends are smoothed and sharp ones kept.
typedef struct Turning {
    vec3s at;
    int sides;
    const Ring *rings;
    int count;
    float depth;  // north to south, as a share of the width; 0 for round
    float folds;  // every other side is sunk by this share of the radius, and darker
    float arc;    // the part to make, centred on south; 0 for all
    bool faceted; // with a flat side to the south
} Turning;

#define RINGS(...) LIST(Ring, __VA_ARGS__)
void shape_lathe(MeshBuilder *mesh, Turning turning);
#define LATHE(mesh, at, sides, ...)                                                                \
    shape_lathe(mesh, (Turning){at, sides, RINGS(__VA_ARGS__), .faceted = false})
#define FACETED(mesh, at, sides, ...)                                                              \
    shape_lathe(mesh, (Turning){at, sides, RINGS(__VA_ARGS__), .faceted = true})

void shape_ball(MeshBuilder *mesh, vec3s middle, vec3s radii, int sides);

typedef struct Knot {
    float x, y, z, radius;
} Knot;

// A tube along a path. A radius of 0 closes an end.
void shape_tube(MeshBuilder *mesh, int sides, const Knot *knots, int count);
#define TUBE(mesh, sides, ...) shape_tube(mesh, sides, LIST(Knot, __VA_ARGS__))
void shape_rod(MeshBuilder *mesh, vec3s from, vec3s to, float radius);

// A ring of round bar that faces south.
void shape_hoop(MeshBuilder *mesh, vec3s middle, float radius, float bar_radius, int segments);

typedef struct SheetPoint {
    vec3s position;
    float shade;
} SheetPoint;

// A smooth sheet with one face. Seen from there, `across` runs to the right and `up` upward, each
// from 0 to 1.
void shape_sheet(MeshBuilder *mesh, int columns, int rows,
                 SheetPoint (*point)(float across, float up));
