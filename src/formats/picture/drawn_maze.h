// A maze drawn with many pixels for each cell: which ink is wall, and the level that it gives.
#pragma once

#include "formats/common/reading.h"
#include "formats/picture/inks.h"
#include "formats/picture/tracing.h"

typedef struct DrawnMaze {
    Tracing tracing;
    ColourSet walls;
    const char *doubt; // why the guess cannot be trusted, or NULL
} DrawnMaze;

// Guesses the walls if `named` is 0. Fails if no grid is found.
bool drawn_maze_find(DrawnMaze *maze, const Inks *inks, ColourSet named);

bool drawn_maze_read(Reading *reading, const DrawnMaze *maze, const Image *image, const Inks *inks);
