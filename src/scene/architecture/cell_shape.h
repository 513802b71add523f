// The true shape of a cell. Its meshes are modelled in a unit cube, and warped to fit a cage whose
// corners have moved: that one mechanism makes round rooms, slanting streets and caves. Cells that
// are open to each other agree on the corners that they share, so no crack can open.
#pragma once

#include <cglm/struct/vec2.h>

#include "scene/architecture/architecture.h"

// No corner, and no rough rock, lies further than this from its place on the grid.
#define SHAPE_MAX_WARP 0.75F

typedef struct CellShape {
    CellHeights heights;
    Cage cage; // from the floor to the top
    Roughness roughness;
    bool warped; // anything may lie off the grid
} CellShape;

// The cell must not be rock. Any point will do.
CellShape cell_shape(const Architecture *architecture, Point at);

// Only the corners' x and z, which cost less.
Cage cell_plan(const Architecture *architecture, Point at);

static inline vec2s cage_corner(const Cage *cage, Direction corner)
{
    return (vec2s){{cage->x[corner], cage->z[corner]}};
}

// Where a point of the unit cell, from -0.5 to 0.5, lies in the cage.
vec2s cage_warp(const Cage *cage, vec2s point);

// A cage that shares one side with this one and is square to it, for what stands against a wall.
Cage cage_of_side(const Cage *cage, Direction side);
