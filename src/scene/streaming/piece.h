// One floor, ceiling, wall, door or fitting of one cell, ready to draw.
#pragma once

#include "dungeon/place.h"
#include "scene/draw_list.h"

typedef struct Piece {
    struct Piece *next; // of its cell while it is live, and of the free list after
    MeshId mesh;
    Direction side;
    bool fills_cell : 1; // a door in the middle of its cell, and not on a side
    bool only_shut : 1;  // the far face of a hinged door, whose near face swings for both
    Instance instance;
} Piece;
