#include "geometry/mesh_table.h"

#include "geometry/models_cell.h"
#include "geometry/models_doors.h"
#include "geometry/models_floors.h"
#include "geometry/models_props.h"

static const Model MODELS[MESH_COUNT] = {
    [MESH_AVATAR] = {.build = model_avatar},
    [MESH_CRATE] = {.build = model_crate},
    [MESH_PILLAR] = {.build = model_pillar},
    [MESH_BEAM] = {model_beam, .overhead = true},
    [MESH_SECRET_BLOCK] = {.build = model_secret_block},
    [MESH_MOUTH_UP] = {model_mouth_up, .overhead = true},
    [MESH_MOUTH_DOWN] = {.build = model_mouth_down},
    [MESH_SHAFT] = {model_shaft, .overhead = true},
    [MESH_GRATE] = {.build = model_grate},
    [MESH_BANK] = {.build = model_bank},
    [MESH_COPING] = {.build = model_coping},
    [MESH_BLOCK] = {.build = model_block},
    [MESH_WALL] = {.build = model_wall},
    [MESH_FLOOR] = {.build = model_floor},
    [MESH_CEILING] = {model_ceiling, .overhead = true},
    [MESH_EFFECT] = {model_effect, .pass = PASS_EFFECT},
    [MESH_GHOST_CRATE] = {model_crate, .pass = PASS_GHOST},
};

const Model *mesh_model(MeshId mesh)
{
    static const struct {
        MeshId first;
        unsigned count;
        const Model *models;
    } RANGES[] = {{MESH_PROPS, PROP_KIND_COUNT, PROP_MODELS},
                  {MESH_DOORS, SIDE_KIND_COUNT, DOOR_MODELS},
                  {MESH_FLOORS, FLOOR_KIND_COUNT, FLOOR_MODELS}};
    for (size_t i = 0; i < G_N_ELEMENTS(RANGES); i++) {
        unsigned index = (unsigned)mesh - (unsigned)RANGES[i].first;
        if (index < RANGES[i].count) {
            return &RANGES[i].models[index];
        }
    }
    return &MODELS[mesh];
}
