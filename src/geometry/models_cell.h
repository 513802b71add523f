// The triangles of every MeshId. Each stays inside its cell, which visibility relies on, and faces
// that lie on the cell's boundary stop a hair short, so they never show through a thin wall.
#pragma once

#include "geometry/mesh_builder.h"
#include "scene/draw_list.h"

#define GAP 0.002F
#define DOOR_TOP 0.88F     // a rising door slides out of sight at this height; surface.vert agrees
#define CRATE_HEIGHT 0.44F // effect.vert agrees

void shapes_build(MeshBuilder *mesh, MeshId shape);

// shapes_doors.c
void model_arch(MeshBuilder *mesh);
void model_door(MeshBuilder *mesh);
void model_locked_door(MeshBuilder *mesh);
void model_barred_door(MeshBuilder *mesh);
void model_portcullis(MeshBuilder *mesh);
void model_secret_slab(MeshBuilder *mesh);
void model_secret_block(MeshBuilder *mesh);
void model_mouth_up(MeshBuilder *mesh);
void model_mouth_down(MeshBuilder *mesh);

// shapes_fittings.c
void model_pillar(MeshBuilder *mesh);
void model_column(MeshBuilder *mesh);
void model_corner_column(MeshBuilder *mesh);
void model_beam(MeshBuilder *mesh);
void model_sconce(MeshBuilder *mesh);
void model_dais(MeshBuilder *mesh);
void model_crate(MeshBuilder *mesh);
void model_avatar(MeshBuilder *mesh);
