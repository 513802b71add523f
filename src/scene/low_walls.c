#include "scene/low_walls.h"

bool low_walls_keep(const Piece *piece)
{
    MeshId mesh = piece->mesh;
    unsigned prop = (unsigned)mesh - (unsigned)MESH_PROPS;
    if (prop < PROP_KIND_COUNT) {
        return prop == PROP_LADDER || PROP_TRAITS[prop].mount == MOUNT_FLOOR;
    }
    return mesh != MESH_PILLAR && mesh != MESH_PILASTER && mesh != MESH_COURSES &&
           mesh != MESH_PORTAL && mesh != MESH_HALO &&
           (mesh != MESH_EFFECT || piece->instance.variant != EFFECT_FLAME);
}

// Masonry has a fixed height, so it is sunk into the floor.
void low_walls_lower(Instance *instance, MeshId mesh)
{
    bool sinks = mesh == MESH_WALL || mesh == MESH_COPING || mesh == MESH_SLAB || mesh == MESH_POST;
    if (sinks) {
        instance->cage.base -= 1 - LOW_WALL_HEIGHT;
    }
    for (int i = 0; i < 4 && (sinks || mesh == MESH_ROCK_WALL || mesh == MESH_BLOCK); i++) {
        instance->cage.top[i] -= 1 - LOW_WALL_HEIGHT;
    }
}
