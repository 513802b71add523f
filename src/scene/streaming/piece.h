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

// Where a DungeonMap gets its pieces. The benchmark puts malloc here to see what the pool buys.
typedef struct PieceStore {
    void *context;
    Piece *(*acquire)(void *context);
    void (*release)(void *context, Piece *piece);
} PieceStore;
