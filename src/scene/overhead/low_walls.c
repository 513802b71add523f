#include "scene/overhead/low_walls.h"

#define TRIGGER_DROP 0.28F

bool low_walls_keep(const Piece *piece)
{
    MeshId mesh = piece->mesh;
    unsigned prop = (unsigned)mesh - (unsigned)MESH_PROPS;
    if (prop < PROP_KIND_COUNT) {
        return prop == PROP_LADDER || piece->part == PART_ON_WALL ||
               PROP_TRAITS[prop].mount == MOUNT_FLOOR;
    }
    return mesh != MESH_PILLAR && mesh != MESH_PILASTER && mesh != MESH_COURSES &&
           mesh != MESH_PORTAL && mesh != MESH_HALO &&
           (mesh != MESH_EFFECT || piece->instance.variant != EFFECT_FLAME);
}

// Masonry has a fixed height, so it is sunk into the floor.
void low_walls_lower(Instance *instance, MeshId mesh)
{
    bool sinks = mesh == MESH_WALL || mesh == MESH_COPING || mesh == MESH_SLAB ||
                 mesh == MESH_POST || mesh == MESH_DRAWN_WALL;
    if (sinks) {
        instance->cage.base -= 1 - LOW_WALL_HEIGHT;
    }
    // A trigger comes down less far than its wall, so that all of it shows.
    if (mesh == MESH_TRIGGER_POST || mesh == mesh_of_prop(PROP_LEVER) ||
        mesh == mesh_of_prop(PROP_BUTTON) || mesh == mesh_of_prop(PROP_KEYHOLE)) {
        instance->cage.base -= TRIGGER_DROP;
    }
    for (int i = 0; i < 4 && (sinks || mesh == MESH_ROCK_WALL || mesh == MESH_BLOCK); i++) {
        instance->cage.top[i] -= 1 - LOW_WALL_HEIGHT;
    }
}
