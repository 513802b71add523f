#include "geometry/mesh_table.h"

#include "geometry/models/cave.h"
#include "geometry/models/cell.h"
#include "geometry/models/doors.h"
#include "geometry/models/drawn.h"
#include "geometry/models/floors.h"
#include "geometry/models/props.h"
#include "geometry/models/sky.h"
#include "geometry/models/stairs.h"
#include "geometry/models/trim.h"
#include "geometry/models/vaults.h"
#include "geometry/props/props.h"

static const Model MODELS[MESH_COUNT] = {
    [MESH_AVATAR] = {model_avatar, .object = true},
    [MESH_CRATE] = {.build = model_crate},
    [MESH_DOOR_LOCK] = {model_door_lock, .dyed = true},
    [MESH_PORTCULLIS_LOCK] = {model_portcullis_lock, .dyed = true},
    [MESH_TRIGGER_POST] = {model_trigger_post, .object = true},
    [MESH_TRAPDOOR] = {model_trapdoor, .object = true},
    [MESH_WIRED_DOOR] = {model_wired_door, .in_doorway = true, .hinged = true},
    [MESH_HASPED_DOOR] = {model_hasped_door, .in_doorway = true, .hinged = true},
    [MESH_STALAGMITES] = {.build = model_stalagmites, .small_faces = true},
    [MESH_DOORWAY] = {.build = model_doorway},
    [MESH_SECRET_BLOCK] = {.build = model_secret_block},
    [MESH_MOUTH_DOWN] = {.build = model_mouth_down},
    [MESH_STAIR_END] = {.build = model_stair_end},
    [MESH_GRATE] = {.build = model_grate},
    [MESH_BANK] = {.build = model_bank},
    [MESH_STEP] = {.build = model_step},
    [MESH_KERB] = {.build = model_kerb},
    [MESH_COURSES] = {model_courses, .extent = EXTENT_SIDE},
    [MESH_COPING] = {.build = model_coping},
    [MESH_BLOCK] = {.build = model_block},
    [MESH_WALL] = {model_wall, .extent = EXTENT_SIDE},
    [MESH_FLOOR] = {model_floor, .extent = EXTENT_BASE},
    [MESH_PAINTED_FLOOR] = {model_floor, .extent = EXTENT_BASE},
    [MESH_GROUND] = {model_ground, .extent = EXTENT_BASE},
    [MESH_ROCK_FLOOR] = {model_rock_floor, .extent = EXTENT_BASE, .small_faces = true},
    [MESH_TUNNEL_DOWN] = {.build = model_tunnel_down},
    [MESH_FLAT_TUNNEL_DOWN] = {.build = model_flat_tunnel_down},
    [MESH_PORTAL] = {.build = model_portal},
    [MESH_PILLAR] = {model_pillar, .tall = true},
    [MESH_PILASTER] = {model_pilaster, .tall = true},
    [MESH_POST] = {model_post, .tall = true},
    [MESH_SLAB] = {model_slab, .tall = true},
    [MESH_DRAWN_JAMB] = {model_drawn_jamb, .extent = EXTENT_SIDE},
    [MESH_DRAWN_ARCH] = {model_drawn_arch, .extent = EXTENT_SIDE},
    [MESH_DRAWN_MULLIONS] = {model_drawn_mullions, .extent = EXTENT_SIDE},
    [MESH_DRAWN_LINTEL] = {model_drawn_lintel, .extent = EXTENT_SIDE},
    [MESH_DRAWN_SILL] = {model_drawn_sill, .extent = EXTENT_SIDE},
    [MESH_DRAWN_SLAB] = {model_drawn_slab, .extent = EXTENT_SIDE},
    [MESH_DRAWN_WALL] = {model_drawn_wall, .extent = EXTENT_SIDE},
    [MESH_DRAWN_UPPER] = {model_drawn_upper, .extent = EXTENT_SIDE, .overhead = true},
    [MESH_DRAWN_BEAM] = {model_drawn_beam, .extent = EXTENT_TOP, .overhead = true},
    [MESH_DRAWN_CEILING] = {model_drawn_ceiling, .extent = EXTENT_TOP, .overhead = true},
    [MESH_ROCK_WALL] = {model_rock_wall, .extent = EXTENT_SIDE, .tall = true, .small_faces = true},
    [MESH_STALACTITES] = {model_stalactites, .overhead = true, .small_faces = true},
    [MESH_BEAM] = {model_beam, .overhead = true},
    [MESH_MOUTH_UP] = {model_mouth_up, .overhead = true},
    [MESH_CORNICE] = {model_cornice, .extent = EXTENT_SIDE, .overhead = true},
    [MESH_ARCADE] = {model_arcade, .extent = EXTENT_SIDE, .overhead = true, .small_faces = true},
    [MESH_WINDOW] = {model_window, .extent = EXTENT_SIDE, .overhead = true, .small_faces = true},
    [MESH_LIT_WINDOW] = {model_lit_window, .extent = EXTENT_SIDE, .overhead = true,
                         .small_faces = true},
    [MESH_BATTLEMENT] = {model_battlement, .overhead = true, .small_faces = true},
    [MESH_CEILING] = {model_ceiling, .extent = EXTENT_TOP, .overhead = true},
    [MESH_ROCK_ROOF] = {model_rock_roof, .extent = EXTENT_TOP, .overhead = true,
                        .small_faces = true},
    [MESH_TUNNEL_UP] = {model_tunnel_up, .overhead = true},
    [MESH_FLAT_TUNNEL_UP] = {model_flat_tunnel_up, .overhead = true},
    [MESH_FLAT_BAY] = {model_flat_bay, .overhead = true, .bay = true},
    [MESH_BARREL] = {model_barrel, .overhead = true, .bay = true, .small_faces = true},
    [MESH_GROIN] = {model_groin, .overhead = true, .bay = true, .small_faces = true},
    [MESH_DOME] = {model_dome, .overhead = true, .bay = true, .small_faces = true},
    [MESH_TRUSS] = {model_truss, .overhead = true, .bay = true, .small_faces = true},
    [MESH_GABLE] = {model_gable, .overhead = true, .bay = true, .small_faces = true},
    [MESH_FOUNDATION] = {model_panel, .extent = EXTENT_SIDE},
    [MESH_UPPER_WALL] = {model_panel, .extent = EXTENT_SIDE, .overhead = true},
    [MESH_IMPOST] = {model_impost, .overhead = true},
    [MESH_GREAT_STALACTITE] = {model_great_stalactite, .overhead = true, .small_faces = true},
    [MESH_SKYLIGHT] = {model_skylight, .overhead = true},
    [MESH_SKY] = {model_sky, .pass = PASS_SKY},
    [MESH_LOWLAND] = {model_lowland, .pass = PASS_SKY},
    [MESH_EFFECT] = {model_effect, .pass = PASS_EFFECT},
    [MESH_SHAFT] = {model_effect, PASS_SHAFT, .overhead = true, .bay = true},
    [MESH_HALO] = {model_effect, PASS_EFFECT, .high_quality = true},
    [MESH_SHADOW] = {model_floor, .pass = PASS_SHADOW},
    [MESH_FIGURE] = {model_effect, .pass = PASS_FIGURE},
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
