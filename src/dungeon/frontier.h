// The queue of a breadth-first search, a layer at a time, so that its memory follows the rim of the
// search and not its area. Start it as {0}.
#pragma once

#include <glib.h>

#include "dungeon/place.h"

typedef struct Frontier {
    Place *layer;
    size_t count;
    Place *next;
    size_t next_count;
    size_t capacity; // of each
} Frontier;

static inline void frontier_clear(Frontier *frontier)
{
    g_free(frontier->layer);
    g_free(frontier->next);
    *frontier = (Frontier){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frontier, frontier_clear)

// Makes room for a place in each direction from `count` others.
static inline void frontier_reserve(Frontier *frontier, size_t count)
{
    if (frontier->capacity < count * DIRECTION_COUNT) {
        frontier->capacity = 2 * count * DIRECTION_COUNT;
        frontier->layer = g_renew(Place, frontier->layer, frontier->capacity);
        frontier->next = g_renew(Place, frontier->next, frontier->capacity);
    }
}

// Adds to the next layer, without a branch. Call it at most once for each direction from each
// place.
static inline void frontier_add_if(Frontier *frontier, Place place, bool wanted)
{
    frontier->next[frontier->next_count] = place;
    frontier->next_count += wanted;
}

static inline void frontier_start(Frontier *frontier, Place place)
{
    frontier_reserve(frontier, 1);
    frontier->next_count = 0;
    frontier_add_if(frontier, place, true);
}

// Makes the next layer the current one. False if it is empty.
static inline bool frontier_advance(Frontier *frontier)
{
    *frontier =
        (Frontier){frontier->next, frontier->next_count, frontier->layer, 0, frontier->capacity};
    frontier_reserve(frontier, frontier->count);
    return frontier->count > 0;
}
