#include "scene/streaming/mesh_pool.h"

struct MeshPool {
    PoolUse use;
    uint32_t *times_acquired; // for each piece
    Piece *released;          // latest first, as that one is likeliest to be in the cache
    Piece pieces[]; // those from use.peak_live on have never been touched, and cost no memory
};

MeshPool *mesh_pool_new(int capacity)
{
    MeshPool *pool = g_malloc(sizeof(MeshPool) + (size_t)capacity * sizeof(Piece));
    pool->use = (PoolUse){.capacity = capacity};
    pool->times_acquired = g_new(uint32_t, capacity);
    pool->released = NULL;
    return pool;
}

void mesh_pool_free(MeshPool *pool)
{
    if (pool) {
        g_free(pool->times_acquired);
        g_free(pool);
    }
}

Piece *mesh_pool_acquire(MeshPool *pool)
{
    g_assert(pool->use.live < pool->use.capacity);
    pool->use.live++;
    pool->use.acquires++;
    Piece *piece = pool->released;
    if (!piece) {
        pool->times_acquired[pool->use.peak_live] = 1;
        return &pool->pieces[pool->use.peak_live++];
    }
    pool->released = piece->next;
    pool->use.reuses++;
    pool->times_acquired[piece - pool->pieces]++;
    return piece;
}

void mesh_pool_release(MeshPool *pool, Piece *piece)
{
    g_assert(piece >= pool->pieces && piece < pool->pieces + pool->use.peak_live);
    piece->next = pool->released;
    pool->released = piece;
    pool->use.live--;
}

PoolUse mesh_pool_use(const MeshPool *pool)
{
    return pool->use;
}

uint32_t mesh_pool_times_acquired(const MeshPool *pool, const Piece *piece)
{
    return pool->times_acquired[piece - pool->pieces];
}
