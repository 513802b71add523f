#include "formats/orient.h"

#include "dungeon/step.h"

// A neighbour of the same sort is more likely the other half of a wide door or stair than the way
// to it.
static int openness(const Level *level, Point at, Direction way)
{
    if (!step_can_cross(level, at, way)) {
        return 0;
    }
    Cell beyond = level_cell(level, point_step(at, way));
    return beyond.door != SIDE_OPEN || floor_is_stairs(beyond.floor) ? 1 : 3;
}

static int fitness(const Level *level, Point at, Direction facing)
{
    int ahead = openness(level, at, facing);
    int behind = openness(level, at, direction_opposite(facing));
    return floor_is_stairs(level_cell(level, at).floor) ? 2 * behind - ahead : behind + ahead;
}

void orient_cell(Level *level, Point at)
{
    Direction best = NORTH;
    for (Direction way = EAST; way <= WEST; way++) {
        if (fitness(level, at, way) > fitness(level, at, best)) {
            best = way;
        }
    }
    level_edit(level, at)->facing = best;
}

void orient_level(Level *level)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Cell cell = level->cells[level_index(level, at)];
            if (cell.door != SIDE_OPEN || floor_is_stairs(cell.floor)) {
                orient_cell(level, at);
            }
        }
    }
}
