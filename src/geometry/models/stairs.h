// A flight of stairs that leads north, the arch at its end, and the tunnel beyond that.
#pragma once

#include "geometry/model.h"

void model_stairs_up(MeshBuilder *mesh);
void model_stairs_down(MeshBuilder *mesh);
void model_stair_end(MeshBuilder *mesh);
void model_mouth_up(MeshBuilder *mesh);
void model_mouth_down(MeshBuilder *mesh);

// These run on into the next cell, which must be rock.
void model_tunnel_up(MeshBuilder *mesh);
void model_tunnel_down(MeshBuilder *mesh);

// These stand in for them at a thin wall.
void model_flat_tunnel_up(MeshBuilder *mesh);
void model_flat_tunnel_down(MeshBuilder *mesh);
