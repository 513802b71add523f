// What each kind of floor puts in its cell: stairs, pits, water and daises.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"

extern const Model FLOOR_MODELS[FLOOR_KIND_COUNT];

void model_bank(MeshBuilder *mesh);
void model_grate(MeshBuilder *mesh);
