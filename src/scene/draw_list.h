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
    EFFECT_GRID,        // the outline of a cell of a board
    EFFECT_SECRET_MARK, // with --reveal
    EFFECT_PANE,        // an invisible wall, once found
    EFFECT_SHAFT,       // of daylight, from an opening overhead
    EFFECT_FIRE,        // the flame of a prop, at the middle of the cage's base
    EFFECT_KEY_GLOW,    // in the colour of its dye
    EFFECT_HALO,        // the glow round a light, at the same place
} Effect;
enum { EFFECT_COUNT = EFFECT_HALO + 1 };

enum { LIGHTS_PER_CELL = 2, LIGHT_UNITS = 24 }; // units to a cell
enum { LIGHT_FLICKERS = 128 };

// Arrays of four corners go north-west, north-east, south-east, south-west; 255 is all.
typedef struct PointLight {
    int8_t x; // from the middle of the lit cell, in LIGHT_UNITS
    int8_t z;
    int16_t y;
    uint8_t colour[3];  // sRGB; black is the colour of the theme's torches
    uint8_t reach;      // in LIGHT_UNITS, plus LIGHT_FLICKERS if it does
    uint8_t corners[4]; // how much of it no wall hides
} PointLight;

typedef struct CellLight {
    PointLight lights[LIGHTS_PER_CELL]; // the strongest first
    uint8_t spill[4];                   // from any others, at the corners
    uint8_t spill_colour[4];            // linear; the last is the share of the theme's torches
    uint8_t undimmed[4];                // at the corners; low in a dark zone
    uint8_t walls[4];                   // by Direction: the sides that shade their corners
    uint8_t openness[4];                // at the corners; high in a hall, where light bounces
    uint8_t daylight[4];                // at the corners
} CellLight;

// The box that a mesh's unit cell is warped to fit. x and z count from the middle of the cell.
typedef struct Cage {
    float base; // the height of the mesh's y = 0
    float x[4];
    float z[4];
    float top[4]; // the height of a vertex whose `lift` is 1
} Cage;

static inline Cage cage_square(float base, float top)
{
    return (Cage){
        base, {-0.5F, 0.5F, 0.5F, -0.5F}, {-0.5F, -0.5F, 0.5F, 0.5F}, {top, top, top, top}};
}

// Of natural rock, at the corners. All zero is smooth.
typedef struct Roughness {
    int8_t outward_x[4]; // the way into the rock; 127 is a whole cell
    int8_t outward_z[4];
    uint8_t amount[4];
} Roughness;

enum { FLOOR_SAMPLES = 10 }; // along the side of a cell of painted floor

// One copy of a mesh, laid out as shaders/piece.glsl reads it.
typedef struct Instance {
    int32_t cell[2]; // unwrapped
    int32_t variant;
    int32_t theme; // which of the level's
    float turn[2]; // cosine and sine, clockwise from north
    // How far a moving part has gone, or an effect has faded: 0 to 1, or more for folded leaves.
    float opening;
    Cage cage;
    float shift[2]; // east and south, before the warp
    float floor;    // the heights at which its faces are shaded as creases
    float ceiling;
    CellLight light;
    union {
        struct {
            Roughness roughness;
            union {
                int32_t size; // of a flame, in percent of a wall torch's
                uint8_t
                    dye[4]; // of anything else: how much red, green and blue it takes out, in sRGB
            };
        };
        int32_t run;        // for MAP_RUN: u at the middle of the cell, in RUN_UNITS
        uint32_t hidden[4]; // of a painted floor: a bit for each sample, row by row
    };
} Instance;

// The colour is 0xRRGGBB.
static inline void instance_dye(Instance *instance, uint32_t colour)
{
    for (int i = 0; i < 3; i++) {
        instance->dye[i] = (uint8_t) ~(colour >> (16 - 8 * i));
    }
}

// A ceiling from this height up shades no crease; and from the second, the sun shines.
#define CEILING_NONE 50.0F
#define CEILING_OPEN 100.0F

// Positions are relative to `centre`, so they are as precise at 8000,8000 as at 0,0.
typedef struct Viewpoint {
    int32_t centre[2];
    float eye[3];
    float grid_eye[2]; // x and z of the eye, had no cell been warped
    float heading;     // radians, clockwise from north
    float pitch;       // radians above the horizon
    float fov_radians;
    float aspect;
    float magnification; // pixels to a texel, on a wall that faces the eye from one cell away
    float lamp[3];       // the walker's own light
    float fog_end;       // from the lamp
    float outdoors;      // from 0 to 1: how far the fog under a roof has turned to evening haze
    float haze;          // the same for the fog under the sky, and the background; never less
    float brightness;
    float fade;    // 1 is black
    float seconds; // for flames and water
    float flicker;
    bool cutaway; // seen from outside: whatever stands between the eye and `focus` is cut out
    float focus[3];
} Viewpoint;

// A batch is the instances of one mesh in one theme.
enum { THEME_SLOTS = 9, BATCH_COUNT = MESH_COUNT * THEME_SLOTS };

static inline int batch_of(MeshId mesh, int theme)
{
    return (int)mesh * THEME_SLOTS + theme;
}

// How much of a solid piece `low` quality works out for each pixel, from the dearest to the
// cheapest.
typedef enum Shading {
    SHADING_CLOSE, // the lamp and the strongest light; only this one filters its texture
    SHADING_FULL,  // the same lights
    SHADING_LIGHT, // that light alone
    SHADING_LAMP,  // the lamp alone, and no fog
    SHADING_NEAR,  // neither light nor fog
    SHADING_FAR,   // fog alone
} Shading;
enum { SHADING_COUNT = SHADING_FAR + 1 };

// A batch of solids has a part for each Shading in each band of distance. A band is drawn whole
// before the next, so that it hides what it can.
enum { BAND_COUNT = 3, PART_COUNT = SHADING_COUNT * BAND_COUNT };

static inline int part_of(int band, Shading shading)
{
    return SHADING_COUNT * band + (int)shading;
}

// An upright cylinder that casts a shadow: x and z as for a Viewpoint, its radius, and its top.
typedef float Caster[4];
enum { MAX_CASTERS = 12 };

typedef struct DrawList {
    Instance *instances;        // by batch and part, nearest first; what is blended, farthest first
    int first[BATCH_COUNT + 1]; // batch b has instances first[b] to first[b + 1] - 1
    int after_part[BATCH_COUNT][PART_COUNT]; // how many of a batch lie in its later parts
    Caster casters[MAX_CASTERS];             // the nearest, for the walker's lamp at high quality
    int caster_count;
} DrawList;

// Where a part begins among the instances. PART_COUNT gives the end of the last.
static inline int draw_list_part_start(const DrawList *list, int batch, int part)
{
    return part == 0 ? list->first[batch]
                     : list->first[batch + 1] - list->after_part[batch][part - 1];
}

static inline int draw_list_count(const DrawList *list)
{
    return list->first[BATCH_COUNT];
}
