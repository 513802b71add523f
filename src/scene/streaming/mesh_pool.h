// A fixed array of pieces with a free list. It never grows, and never takes back a live piece.
#pragma once

#include <glib.h>

#include "scene/streaming/piece.h"

typedef struct MeshPool MeshPool;

typedef struct PoolUse {
    int capacity;
    int live;
    int peak_live;
    int64_t acquires;
    int64_t reuses; // acquires of a piece that was released before
} PoolUse;

MeshPool *mesh_pool_new(int capacity);
void mesh_pool_free(MeshPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MeshPool, mesh_pool_free)

// The pool must not be full. The piece holds whatever it held before.
Piece *mesh_pool_acquire(MeshPool *pool);
void mesh_pool_release(MeshPool *pool, Piece *piece);

PoolUse mesh_pool_use(const MeshPool *pool);

// Of a live piece: 1 if it has never been reused.
uint32_t mesh_pool_times_acquired(const MeshPool *pool, const Piece *piece);
