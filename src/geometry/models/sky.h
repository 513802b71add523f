// The evening sky, about the eye: a dome, with hills and distant roofs in front of it.
#pragma once

#include "geometry/model.h"

void model_sky(MeshBuilder *mesh);

// Ridges in mist below the horizon, drawn over the sky, for where the ground ends with no wall.
void model_lowland(MeshBuilder *mesh);
