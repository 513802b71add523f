// Moves, copies and shades what a MeshBuilder has built since a mark, in the units of shapes.h.
#pragma once

#include "geometry/mesh_builder.h"

typedef struct MeshMark {
    guint vertex;
    guint index;
} MeshMark;

MeshMark shape_mark(const MeshBuilder *mesh);

// Applied from the last field to the first.
typedef struct Placement {
    vec3s at;
    float yaw;   // turns the south face to the east
    float pitch; // tips the top to the south, so -90 lays the south face upward
    float roll;  // tips the top to the west
    float scale; // 0 for 1
} Placement;

void shape_place(MeshBuilder *mesh, MeshMark from, Placement placement);
#define PLACE(mesh, from, ...) shape_place(mesh, from, (Placement){.at = __VA_ARGS__})

// Adds a mirror image, from east to west.
void shape_mirror(MeshBuilder *mesh, MeshMark from);

// Adds copies round the upright axis, to make `count` in all.
void shape_repeat(MeshBuilder *mesh, MeshMark from, int count);

// Adds the back of each face.
void shape_add_backs(MeshBuilder *mesh, MeshMark from);

// Darkens by a plane: not at all as far as `lit`, and by `shade` from `dark` on.
void shape_darken(MeshBuilder *mesh, MeshMark from, vec3s lit, vec3s dark, float shade);

// The last step of a small model: darkens undersides and what is near the floor, and makes the
// textures finer than those of walls.
void shape_finish(MeshBuilder *mesh, MeshMark from);
