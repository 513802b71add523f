// Small solids for props and figures: boxes, lathed profiles, tubes and sheets.
// Every length here is in hundredths of a cell, as a prop's bulk is, and every angle in degrees.
#pragma once

#include "geometry/mesh_builder.h"

// An array and its length, as two arguments or two fields.
#define LIST(Type, ...)                                                                            \
    (const Type[]){__VA_ARGS__}, (int)(sizeof((const Type[]){__VA_ARGS__}) / sizeof(Type))

// The faces that follow have this sRGB colour, 0xRRGGBB, in every theme.
void shape_paint(MeshBuilder *mesh, uint32_t colour);
void shape_cloth(MeshBuilder *mesh, uint32_t colour);
void shape_glow(MeshBuilder *mesh, uint32_t colour, float strength);

// Corners go anticlockwise, seen from the front; the last two are equal for a triangle. The grain
// of wood runs the longer way.
void shape_face(MeshBuilder *mesh, vec3s a, vec3s b, vec3s c, vec3s d);

void shape_box(MeshBuilder *mesh, vec3s low, vec3s high, Faces faces);
#define FACES_STANDING (FACES_AROUND | FACE_TOP)

// A box with no bottom, and a chamfer round its top.
void shape_slab(MeshBuilder *mesh, vec3s low, vec3s high, float bevel);

typedef struct Corner {
    float x, y;
} Corner;

// A polygon that faces south. Its corners go anticlockwise, and all can be seen from their mean.
void shape_flat(MeshBuilder *mesh, float z, const Corner *corners, int count);
#define FLAT(mesh, z, ...) shape_flat(mesh, z, LIST(Corner, __VA_ARGS__))
void shape_rectangle(MeshBuilder *mesh, vec3s low, float width, float height);
void shape_disc(MeshBuilder *mesh, vec3s middle, float half_width, float half_height, int sides);

// The same polygon with sides, from `back` to `front`, and with no back face.
void shape_prism(MeshBuilder *mesh, float back, float front, float bevel, const Corner *corners,
                 int count);
#define PRISM(mesh, back, front, bevel, ...)                                                       \
    shape_prism(mesh, back, front, bevel, LIST(Corner, __VA_ARGS__))

// A rough stone with flat faces, that lies on `at`.
void shape_rock(MeshBuilder *mesh, vec3s at, float radius, int seed);

// From 0 to 1, and the same for the same arguments.
float shape_chance(int seed, int salt);
