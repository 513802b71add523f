// What to draw and from where: all that the renderer knows of a dungeon.
// A cell is one unit wide and high, with its middle on whole numbers; x is east, y up and z south.
#pragma once

#include "geometry/mesh_table.h"
#include <stdbool.h>
#include <stdint.h>

// effect.vert has a row for each, in this order.
typedef enum Effect {
    EFFECT_FLAME,
    EFFECT_TELEPORTER_GLOW,
    EFFECT_EXIT_GLOW,
    EFFECT_TELEPORTER_RING,
    EFFECT_EXIT_RING,
    EFFECT_GOAL,
    EFFECT_CRATE_PLACED,
    EFFECT_SPINNER,
    EFFECT_SHADOW,
    EFFECT_VEIL,        // the edge of a dark zone
    EFFECT_SECRET_MARK, // with --reveal
    EFFECT_PANE,        // an invisible wall, once found
} Effect;
enum { EFFECT_COUNT = EFFECT_PANE + 1 };

#define TORCH_REACH 3.1F // how far a wall torch lights
enum { TORCHES_PER_CELL = 2, TORCH_UNITS_PER_CELL = 32 };

// Arrays of four corners go north-west, north-east, south-east, south-west; 255 is all.
typedef struct TorchLight {
    int8_t x; // from the middle of the lit cell
    int8_t z;
    int8_t phase; // of its flicker
    int8_t unused;
    uint8_t corners[4]; // how much of it is not in shadow
} TorchLight;

typedef struct CellLight {
    TorchLight torches[TORCHES_PER_CELL]; // the nearest, lit per pixel
    uint8_t spill[4];                     // from any others, at the corners
    uint8_t undimmed[4];                  // at the corners; low in a dark zone
    uint8_t walls[4];                     // by Direction: the sides that shade their corners
} CellLight;

// One copy of a mesh, laid out as the vertex shader reads it.
typedef struct Instance {
    int32_t cell[2]; // unwrapped
    int32_t variant;
    float turn[2];  // cosine and sine, clockwise from north
    float shift[3]; // from the middle of the cell's floor
    float opening;  // how far a door has risen, 0 to 1
    CellLight light;
} Instance;

// Positions are relative to `centre`, so they are as precise at 8000,8000 as at 0,0.
typedef struct Viewpoint {
    int32_t centre[2];
    float eye[3];
    float heading; // radians, clockwise from north
    float pitch;   // radians above the horizon
    float fov_radians;
    float aspect;
    float lamp[3]; // the walker's own light
    float fog_end; // from the lamp
    float brightness;
    float fade;    // 1 is black
    float seconds; // for flames and water
    float flicker;
    bool cutaway; // seen from outside: whatever stands between the eye and `focus` is cut out
    float focus[3];
} Viewpoint;

typedef struct DrawList {
    Instance *instances;       // by mesh; solids nearest first, and what is blended farthest first
    int first[MESH_COUNT + 1]; // mesh m has instances first[m] to first[m + 1] - 1
} DrawList;

static inline int draw_list_count(const DrawList *list)
{
    return list->first[MESH_COUNT];
}
