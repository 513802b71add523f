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
    MESH_PILLAR = MESH_PROPS + PROP_KIND_COUNT,
    MESH_BEAM,
    MESH_DOORS, // one for each SideKind
    MESH_SECRET_BLOCK = MESH_DOORS + SIDE_KIND_COUNT,
    MESH_FLOORS,                                    // one for each FloorKind
    MESH_MOUTH_UP = MESH_FLOORS + FLOOR_KIND_COUNT, // the dark opening that stairs lead into
    MESH_MOUTH_DOWN,
    MESH_SHAFT,  // the ceiling over stairs that lead up
    MESH_GRATE,  // over a pit that leads nowhere
    MESH_BANK,   // the rim of water
    MESH_COPING, // the top of a thin wall
    MESH_BLOCK,  // the top of rock
    MESH_WALL,
    MESH_FLOOR,
    MESH_CEILING,
    MESH_EFFECT, // a blended quad; the instance's variant says which Effect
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
