// What to draw and from where: all that the renderer knows of a dungeon.
// A cell is one unit wide and high, with its middle on whole numbers; x is east, y up and z south.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In drawing order, so that small things hide the walls behind them before those are shaded.
// A shape is modelled for the north side, or the north-west corner, and stays inside its cell.
typedef enum MeshId {
    MESH_AVATAR,
    MESH_CRATE,
    MESH_COLUMN,
    MESH_CORNER_COLUMN,
    MESH_PILLAR,
    MESH_SCONCE,
    MESH_BEAM,
    MESH_ARCH,
    MESH_DOOR,
    MESH_LOCKED_DOOR,
    MESH_BARRED_DOOR,
    MESH_PORTCULLIS,
    MESH_SECRET_SLAB,
    MESH_SECRET_BLOCK,
    MESH_DAIS,
    MESH_STAIRS_UP,
    MESH_STAIRS_DOWN,
    MESH_MOUTH_UP, // the dark opening that stairs lead into
    MESH_MOUTH_DOWN,
    MESH_SHAFT, // the ceiling over stairs that lead up
    MESH_GRATE, // over a pit that leads nowhere
    MESH_PIT,
    MESH_BANK,   // the rim of water
    MESH_COPING, // the top of a thin wall
    MESH_BLOCK,  // the top of rock
    MESH_WALL,
    MESH_FLOOR,
    MESH_CEILING,
    MESH_WATER,
    MESH_EFFECT, // a blended quad; the variant says which Effect
    MESH_GHOST_CRATE,
} MeshId;
enum { MESH_COUNT = MESH_GHOST_CRATE + 1 };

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

// Across their cell. A steeper fall would hide its steps below the view of whoever stands at the
// top.
#define STAIRS_RISE 0.5F
#define STAIRS_FALL 0.24F

// A wall torch's flame is this far from the middle of its cell, and lights this far.
#define TORCH_OFFSET 0.39F
#define TORCH_REACH 3.1F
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
    int first[MESH_COUNT + 1]; // shape s has instances first[s] to first[s + 1] - 1
} DrawList;

static inline int draw_list_count(const DrawList *list)
{
    return list->first[MESH_COUNT];
}
