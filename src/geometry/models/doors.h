// Doorways, and what shuts them. Each is half of the whole, on the north side; the next cell has
// the other half.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"
#include "geometry/models/arch.h"

extern const Model DOOR_MODELS[SIDE_KIND_COUNT];

// The outline of a pair of leaves.
Arch door_opening(Style style);

void model_doorway(MeshBuilder *mesh);
void model_secret_block(MeshBuilder *mesh);

// For doors that have a gate: leaves with no handle, leaves for a lock, and locks in a key's
// colour.
void model_wired_door(MeshBuilder *mesh);
void model_hasped_door(MeshBuilder *mesh);
void model_door_lock(MeshBuilder *mesh);
void model_portcullis_lock(MeshBuilder *mesh);
