// The generators listed in generate.c, and their shared helpers.
#pragma once

#include "base/random.h"
#include "dungeon/level.h"

// The smallest side that fits a rock border around a dug area.
enum { DIG_MIN_SIDE = 5 };

typedef struct StartAndExit {
    Point start;
    Point exit;
} StartAndExit;

// Each carves a level of solid rock, and returns distinct floor cells for the start and the exit.
StartAndExit dig_rooms(Level *level, Random *random);
StartAndExit dig_maze(Level *level, Random *random);
StartAndExit dig_cave(Level *level, Random *random);

typedef void Joiner(void *context, Point node, Direction way);

// Builds a random depth-first spanning tree of a grid from node 0,0, calling `join` for each edge.
// Returns the deepest node.
Point dig_spanning_tree(int columns, int rows, Random *random, Joiner *join, void *context);

// Divides `size` cells, less the border, into `count` blocks. Returns where block `node` begins.
static inline int dig_block_start(int size, int count, int node)
{
    return (size - 1) * node / count;
}

// A random integer in an inclusive range.
static inline int dig_random_range(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}
