// What stands in a cell or hangs on its wall.
#pragma once

#include "dungeon/kinds.h"
#include "geometry/model.h"

extern const Model PROP_MODELS[PROP_KIND_COUNT];

void model_crate(MeshBuilder *mesh);

// Turns a column, or the part of one that the lathe says.
void model_column_shaft(MeshBuilder *mesh, Lathe lathe, float radius);
