// Every mesh, by number. It uses no OpenGL, so the scene and the renderer can both read it.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"

// Solid meshes are drawn in this order, so that small things hide the walls behind them before
// those are shaded.
typedef enum MeshId {
    MESH_AVATAR,
    MESH_CRATE,
    MESH_PROPS, // one for each PropKind
    MESH_DOOR_LOCK = MESH_PROPS + PROP_KIND_COUNT,
    MESH_PORTCULLIS_LOCK,
    MESH_TRIGGER_POST,
    MESH_TRAPDOOR,
    MESH_PILLAR,
    MESH_PILASTER,
    MESH_POST,       // at a point of an outline
    MESH_IMPOST,     // between a column and the vault that it carries
    MESH_SLAB,       // a stretch of an outline
    MESH_DRAWN_JAMB, // these are for fitted levels; see models/drawn.h
    MESH_DRAWN_ARCH,
    MESH_DRAWN_MULLIONS,
    MESH_DRAWN_LINTEL,
    MESH_DRAWN_SILL,
    MESH_DRAWN_SLAB,
    MESH_DRAWN_WALL,
    MESH_DRAWN_UPPER,
    MESH_DRAWN_BEAM,
    MESH_STALACTITES,
    MESH_GREAT_STALACTITE,
    MESH_STALAGMITES,
    MESH_BEAM,
    MESH_SKYLIGHT,
    MESH_DOORWAY,
    MESH_PORTAL,
    MESH_WIRED_DOOR,
    MESH_HASPED_DOOR,
    MESH_DOORS, // one for each SideKind
    MESH_SECRET_BLOCK = MESH_DOORS + SIDE_KIND_COUNT,
    MESH_FLOORS,                                    // one for each FloorKind
    MESH_MOUTH_UP = MESH_FLOORS + FLOOR_KIND_COUNT, // the arch that stairs lead into
    MESH_MOUTH_DOWN,
    MESH_STAIR_END,
    MESH_GRATE, // over a pit that leads nowhere
    MESH_BANK,  // the rim of water
    MESH_STEP,
    MESH_KERB,
    MESH_COURSES,
    MESH_CORNICE,
    MESH_ARCADE,
    MESH_WINDOW,
    MESH_LIT_WINDOW,
    MESH_BATTLEMENT,
    MESH_COPING, // the top of a thin wall
    MESH_BLOCK,  // the top of rock
    MESH_WALL,   // the ground storey
    MESH_ROCK_WALL,
    MESH_FOUNDATION, // plain masonry below the ground storey, or under a ledge
    MESH_FLOOR,
    MESH_GROUND, // the floor under the sky
    MESH_ROCK_FLOOR,
    MESH_PAINTED_FLOOR, // shows its part of the level's picture
    MESH_CEILING,
    MESH_DRAWN_CEILING,
    MESH_ROCK_ROOF,
    MESH_FLAT_BAY,
    MESH_BARREL,
    MESH_GROIN,
    MESH_DOME,
    MESH_TRUSS,
    MESH_GABLE,      // the windows at the end of a vault
    MESH_UPPER_WALL, // plain masonry above the ground storey, or over an opening
    MESH_TUNNEL_UP,
    MESH_TUNNEL_DOWN,
    MESH_FLAT_TUNNEL_UP,
    MESH_FLAT_TUNNEL_DOWN,
    MESH_SKY,
    MESH_LOWLAND,
    MESH_EFFECT, // a blended quad; the instance's variant says which Effect
    MESH_SHAFT,  // the same quad, for the daylight that crosses a room
    MESH_HALO,   // and for the glow round a light
    MESH_SHADOW,
    MESH_FIGURE,
    MESH_GHOST_CRATE,
} MeshId;
enum { MESH_COUNT = MESH_GHOST_CRATE + 1 };

const Model *mesh_model(MeshId mesh);

static inline MeshId mesh_of_prop(PropKind kind)
{
    return (MeshId)(MESH_PROPS + (int)kind);
}

static inline MeshId mesh_of_side(SideKind kind)
{
    return side_is_masonry(kind) ? MESH_WALL : (MeshId)(MESH_DOORS + (int)kind);
}

static inline MeshId mesh_of_floor(FloorKind kind)
{
    return (MeshId)(MESH_FLOORS + (int)kind);
}
