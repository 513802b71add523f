// The walls, doors and windows of a fitted level. Each is one face, with the wall's middle on the
// north side of its cage, which the scene fits to a stretch or to an opening.
#pragma once

#include "geometry/model.h"

// For a stretch: the ground storey, as a wall, over a door or round a window; and what is above it.
void model_drawn_wall(MeshBuilder *mesh);
void model_drawn_lintel(MeshBuilder *mesh);
void model_drawn_sill(MeshBuilder *mesh);
void model_drawn_upper(MeshBuilder *mesh);

// A secret door, under a lintel.
void model_drawn_slab(MeshBuilder *mesh);

void model_drawn_jamb(MeshBuilder *mesh);

// These two are as wide as a door's leaves.
void model_drawn_arch(MeshBuilder *mesh);
void model_drawn_mullions(MeshBuilder *mesh);

// These two hang from the top of their cage. The beam runs from its west side to its east.
void model_drawn_ceiling(MeshBuilder *mesh);
void model_drawn_beam(MeshBuilder *mesh);
