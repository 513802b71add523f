#include "scene/architecture/clearance.h"

#include <math.h>

// To a rectangle of corners, from 0,0.
static int distance_squared(Point low, Point high)
{
    int x = MAX(MAX(low.x, -high.x), 0);
    int y = MAX(MAX(low.y, -high.y), 0);
    return x * x + y * y;
}

static int distance_to_cell(Cell cell, Point low)
{
    Point high = {low.x + 1, low.y + 1};
    if (cell.floor == FLOOR_ROCK || cell.door != SIDE_OPEN) {
        return distance_squared(low, high);
    }
    int nearest = INT_MAX;
    for (Direction side = NORTH; cell.sides && side <= WEST; side++) {
        if (side_as_first_seen(cell_side(cell, side)) != SIDE_OPEN) {
            Point from = {side == EAST ? high.x : low.x, side == SOUTH ? high.y : low.y};
            Point to = {side == WEST ? low.x : high.x, side == NORTH ? low.y : high.y};
            nearest = MIN(nearest, distance_squared(from, to));
        }
    }
    return nearest;
}

float clearance_at(const Level *level, Point corner)
{
    int nearest = CLEARANCE_MAX * CLEARANCE_MAX;
    for (int ring = 0; ring * ring < nearest; ring++) {
        for (Point offset = {0, -ring - 1}; offset.y <= ring; offset.y++) {
            int stride = offset.y == ring || offset.y == -ring - 1 ? 1 : 2 * ring + 1;
            for (offset.x = -ring - 1; offset.x <= ring; offset.x += stride) {
                int distance =
                    distance_to_cell(level_cell(level, point_add(corner, offset)), offset);
                nearest = MIN(nearest, distance);
            }
        }
    }
    return sqrtf((float)nearest);
}
