// Comes before every vertex shader: a Vertex, an Instance, and the warp from one to the world.

uniform vec4 layers[MATERIAL_COUNT]; // the texture layer of each variant

layout(location = 0) in vec4 position;      // w: how far it rises with its door
layout(location = 1) in vec4 normal;        // w: its lift
layout(location = 2) in vec4 tangent;       // w: its Mapping
layout(location = 3) in vec4 texture_place; // z: its Material; w: its hinge
layout(location = 4) in vec4 vertex_tint;   // w: its bulge

layout(location = 5) in ivec4 cell; // z: the variant
layout(location = 6) in vec4 turn;  // z: the opening; w: the cage's base
layout(location = 7) in vec4 cage_x;
layout(location = 8) in vec4 cage_z;
layout(location = 9) in vec4 cage_top;
layout(location = 10) in vec4 shift;    // z, w: the heights of the floor and the ceiling
layout(location = 11) in ivec4 torches; // for each of two: its place, and its corners
layout(location = 12) in ivec4 ambience; // spill, undimmed, walls, openness
layout(location = 13) in ivec4 nature;  // daylight; the rock's outward x and z, and its roughness

// Four bytes, each from 0 to 1.
vec4 unpack(int bytes)
{
    return vec4((ivec4(bytes) >> ivec4(0, 8, 16, 24)) & 255) * (1.0 / 255.0);
}

// Four bytes, each from -128 to 127.
vec4 unpack_signed(int bytes)
{
    return vec4((ivec4(bytes) << ivec4(24, 16, 8, 0)) >> 24);
}

// Between the values at a cell's corners, at a point from 0,0 in the north-west to 1,1.
float bilinear(vec4 corners, vec2 at)
{
    vec2 rows = corners.xw + (corners.yz - corners.xw) * at.x;
    return rows.x + (rows.y - rows.x) * at.y;
}

// From the middle of the cell.
vec2 warp(vec2 at)
{
    return vec2(bilinear(cage_x, at), bilinear(cage_z, at));
}

vec3 cell_origin()
{
    return vec3(cell.x - centre.x, 0.0, cell.y - centre.y);
}
