// Doorways. Each is half of the whole, on the north side; the next cell has the other half.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"

extern const Model DOOR_MODELS[SIDE_KIND_COUNT];

void model_secret_block(MeshBuilder *mesh);
void model_mouth_up(MeshBuilder *mesh);
void model_mouth_down(MeshBuilder *mesh);
