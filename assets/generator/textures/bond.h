// Masonry layout: finds the stone at a point, and the position within that stone.
#pragma once

#include <stdbool.h>

#include "shape.h"

enum { BOND_MAX_LINES = 64 };

// Stones are rectangles of whole squares on a grid.
typedef struct BondStyle {
    int columns, rows;
    int min_width, max_width;
    int min_height, max_height;
    float tall_share; // of the stones that try for more than min_height
    float unevenness; // of the rows, as a share of their height
    float waviness;   // of the joints, in metres
    float corner;     // how far corners are rounded, in metres
    bool running;     // stones cross the left and right borders, and are alike in all variants
    int seed;
} BondStyle;

typedef struct Block {
    int column, row, width, height; // width is 0 while a square is empty
    int id;
} Block;

typedef struct Bond {
    const BondStyle *style;
    float row_tops[BOND_MAX_LINES + 1];
    Block squares[BOND_MAX_LINES][BOND_MAX_LINES];
} Bond;

typedef struct Stone {
    Point offset; // from its middle
    float edge;   // the distance to the middle of the nearest joint
    int id;
} Stone;

void bond_lay(Bond *bond, const BondStyle *style, int variant);
Stone bond_stone(const Bond *bond, Point at);

// One of `count` wedges in a ring about the origin.
Stone ring_stone(Point at, float inner, float outer, int count);
Stone box_stone(Point at, float half_width, float half_height, int id);

// One of a few courses with no upright joints, to suit pillars and frames of any width.
Stone drum_stone(Point at);
