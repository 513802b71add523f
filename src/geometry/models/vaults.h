// One bay of each kind of ceiling, at the size in dimensions.h, with its axis from north to south.
#pragma once

#include "geometry/model.h"

void model_flat_bay(MeshBuilder *mesh);
void model_barrel(MeshBuilder *mesh);
void model_groin(MeshBuilder *mesh);
void model_dome(MeshBuilder *mesh);
void model_truss(MeshBuilder *mesh);
void model_gable(MeshBuilder *mesh);

void model_skylight(MeshBuilder *mesh);
