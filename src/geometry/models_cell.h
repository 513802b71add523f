// The fabric of a cell: its planes, pillars and beams, and the tops of its walls.
#pragma once

#include "geometry/model.h"

void model_wall(MeshBuilder *mesh);
void model_floor(MeshBuilder *mesh);
void model_ceiling(MeshBuilder *mesh);
void model_pillar(MeshBuilder *mesh);
void model_beam(MeshBuilder *mesh);
void model_coping(MeshBuilder *mesh);
void model_block(MeshBuilder *mesh);
void model_effect(MeshBuilder *mesh);
