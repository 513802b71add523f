// What each kind of floor puts in its cell: stairs, pits, water and daises.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"

extern const Model FLOOR_MODELS[FLOOR_KIND_COUNT];

void model_bank(MeshBuilder *mesh);
void model_grate(MeshBuilder *mesh);
void model_stair_end(MeshBuilder *mesh);
void model_mouth_up(MeshBuilder *mesh);
void model_mouth_down(MeshBuilder *mesh);
void model_tunnel_up(MeshBuilder *mesh);
void model_tunnel_down(MeshBuilder *mesh);
