// How far the eye sees past the walls of a fitted level, along a fan of rays. A wall is thicker
// than the gap between two rays, so nothing can be seen that no ray comes near.
#pragma once

#include "scene/architecture/drawn_walls.h"

typedef struct Horizon Horizon;

// For a window of this radius. Free it with g_free.
Horizon *horizon_new(int radius);

// Forgets every wall. Places all count from the same origin as the eye.
void horizon_begin(Horizon *horizon, vec2s eye);

void horizon_add_wall(Horizon *horizon, Segment wall);

// Whether the walls so far hide the whole of a square.
bool horizon_hides(const Horizon *horizon, vec2s middle, float half_side);
