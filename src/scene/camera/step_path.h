// Where a walker on the grid truly stands and walks: through the middles of the warped cells, and
// around any `wall:` line or prop that comes too near. The answers depend only on the map, so a
// walker who follows them moves continuously. Coordinates are those of barriers.h.
#pragma once

#include "scene/collision/barriers.h"

// The middle of a cell on the grid. If a slab runs through it, a point just on the walker's side.
vec2s step_path_middle(const DungeonMap *map, const Barriers *slabs, Point cell);

// Where the walker stands in a cell.
vec2s step_path_rest(const DungeonMap *map, Point cell, bool is_avatar);

// Where the walker is, `across` of the way through a step that ends in `to`.
vec2s step_path_point(const DungeonMap *map, Point to, Direction direction, float across,
                      bool is_avatar);

// Warps a point of the grid that lies in either cell of that step.
vec2s step_path_warp(const DungeonMap *map, Point to, Direction direction, vec2s point);
