// Natural rock. The sheets are plain grids, which the vertex shader roughens by position, so that
// neighbours meet.
#pragma once

#include "geometry/model.h"

void model_rock_wall(MeshBuilder *mesh);
void model_rock_floor(MeshBuilder *mesh);
void model_rock_roof(MeshBuilder *mesh);
void model_stalactites(MeshBuilder *mesh);
void model_great_stalactite(MeshBuilder *mesh);
void model_stalagmites(MeshBuilder *mesh);

// An hourglass of flowstone from the floor to the roof, or the part of one that the lathe says.
void model_rock_column(MeshBuilder *mesh, Lathe lathe, float radius);
