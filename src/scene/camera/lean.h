// The eye's setback and bump, which give way to walls, leaves and props. Coordinates are those of
// barriers.h.
#pragma once

#include "scene/camera/camera.h"
#include "scene/collision/barriers.h"

#define EYE_RADIUS 0.06F // covers the corners of the near plane

// Goes from a clear point of a step between two cells toward another point, as far as it may.
vec2s lean_toward(const DungeonMap *map, Segment way, Point cell, Point other_cell, bool is_avatar);

// On a fitted level: the camera's place on its trail, with as much of an offset as has room.
vec2s lean_from_route(const DungeonMap *map, const Camera *camera, vec2s offset, bool is_avatar);
