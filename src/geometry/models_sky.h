// The evening sky, about the eye: a dome, and two ranges of hills in front of it.
#pragma once

#include "geometry/model.h"

void model_sky(MeshBuilder *mesh);
