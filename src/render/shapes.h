// The triangles of every Shape. Each stays inside its cell, which visibility relies on, and faces
// that lie on the cell's boundary stop a hair short, so they never show through a thin wall.
#pragma once

#include "render/mesh_builder.h"
#include "scene/draw_list.h"

#define HAIR 0.002F
#define DOOR_TOP 0.88F     // a rising door slides out of sight at this height; surface.vert agrees
#define CRATE_HEIGHT 0.44F // effect.vert agrees

void shapes_build(MeshBuilder *mesh, Shape shape);

// shapes_doors.c
void shape_arch(MeshBuilder *mesh);
void shape_door(MeshBuilder *mesh);
void shape_locked_door(MeshBuilder *mesh);
void shape_barred_door(MeshBuilder *mesh);
void shape_portcullis(MeshBuilder *mesh);
void shape_secret_slab(MeshBuilder *mesh);
void shape_secret_block(MeshBuilder *mesh);
void shape_mouth_up(MeshBuilder *mesh);
void shape_mouth_down(MeshBuilder *mesh);

// shapes_fittings.c
void shape_pillar(MeshBuilder *mesh);
void shape_column(MeshBuilder *mesh);
void shape_corner_column(MeshBuilder *mesh);
void shape_beam(MeshBuilder *mesh);
void shape_sconce(MeshBuilder *mesh);
void shape_dais(MeshBuilder *mesh);
void shape_crate(MeshBuilder *mesh);
void shape_avatar(MeshBuilder *mesh);
