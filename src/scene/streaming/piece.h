// One floor, ceiling, wall, door or fitting of one cell, ready to draw.
#pragma once

#include "dungeon/place.h"
#include "scene/draw_list.h"

typedef struct Piece {
    struct Piece *next; // of its cell while it is live, and of the free list after
    MeshId mesh;
    Direction side;
    Instance instance;
} Piece;
