#include "dungeon/finish/facing.h"

#include "dungeon/step.h"

// A neighbouring door counts for less, since it may be the other leaf of a wide gate.
static int openness(const Level *level, Point at, Direction way)
{
    if (!step_is_clear(level, at, way)) {
        return 0;
    }
    return level_cell(level, point_step(at, way)).door == SIDE_OPEN ? 2 : 1;
}

static int axis_openness(const Level *level, Point at, Direction way)
{
    return openness(level, at, way) + openness(level, at, direction_opposite(way));
}

static int stairs_fit(const Level *level, Point at, Direction way)
{
    return 4 * step_is_clear(level, at, direction_opposite(way)) +
           2 * !step_is_clear(level, at, way);
}

Direction facing_guess(const Level *level, Point at)
{
    Cell cell = level_cell(level, at);
    if (cell.door != SIDE_OPEN) {
        return axis_openness(level, at, EAST) > axis_openness(level, at, NORTH) ? EAST : NORTH;
    }
    Direction best = NORTH;
    for (Direction way = EAST; floor_is_stairs(cell.floor) && way <= WEST; way++) {
        if (stairs_fit(level, at, way) > stairs_fit(level, at, best)) {
            best = way;
        }
    }
    return best;
}

void facing_guess_all(Level *level)
{
    Cell *cell = level->cells;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++, cell++) {
            if (cell->door != SIDE_OPEN || floor_is_stairs(cell->floor)) {
                cell->facing = facing_guess(level, at);
            }
        }
    }
}
