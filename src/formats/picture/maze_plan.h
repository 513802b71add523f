// Turns a plane of walls into a level. For blocks the plane has a value for each cell. For thin
// walls it is twice as fine and one more: cells lie at odd coordinates, and their sides between.
#pragma once

#include "formats/common/reading.h"
#include "formats/picture/plane.h"

typedef struct MazeEnds {
    bool has_start;
    bool has_exit;
    Point start;
    Point exit;
} MazeEnds;

// Gaps in the outer wall stand in for the ends that are not `marked`.
bool maze_plan_build(Reading *reading, const Plane *walls, bool thin, MazeEnds marked);

// The part of the floor that its largest connected area has.
double maze_plan_largest_share(const Plane *walls, bool thin);
