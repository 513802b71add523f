// What each kind of generator gives the table in generate.c, and what they share.
#pragma once

#include "base/random.h"
#include "dungeon/level.h"

// The least side that leaves room for a border of rock around something to dig.
enum { DIG_MIN_SIDE = 5 };

typedef struct Ends {
    Point start;
    Point exit;
} Ends;

// Each digs into solid rock, and returns two different cells of its floor.
Ends dig_rooms(Level *level, Random *random);
Ends dig_maze(Level *level, Random *random);
Ends dig_cave(Level *level, Random *random);

typedef void Joiner(void *context, Point node, Direction way);

// Joins every node of a lattice to node 0,0 by one winding way, and returns the farthest along it.
Point dig_spanning_tree(int columns, int rows, Random *random, Joiner *join, void *context);

// Shares `size` cells, less the border, among `count` nodes: where the share of one begins.
static inline int dig_share(int size, int count, int node)
{
    return (size - 1) * node / count;
}

// From `least` to `most`, both included.
static inline int dig_between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}
