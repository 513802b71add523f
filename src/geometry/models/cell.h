// The plain surfaces of a cell: floors, walls and ceilings, and the tops of walls.
#pragma once

#include "geometry/model.h"

void model_wall(MeshBuilder *mesh);
void model_floor(MeshBuilder *mesh);
void model_ceiling(MeshBuilder *mesh);
void model_ground(MeshBuilder *mesh);
void model_panel(MeshBuilder *mesh);
void model_slab(MeshBuilder *mesh);
void model_impost(MeshBuilder *mesh);
void model_post(MeshBuilder *mesh);
void model_coping(MeshBuilder *mesh);
void model_block(MeshBuilder *mesh);
void model_effect(MeshBuilder *mesh);
