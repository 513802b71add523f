// The floor of a fitted level that a plan may show: what belongs to explored cells, cut exactly
// along the walls.
#pragma once

#include "game/known_level.h"
#include "ui/plan/polygon.h"

// As many as the lines of its stretches can cut a cell into.
enum { KNOWN_FLOOR_MAX_PIECES = 1 + CELL_MAX_STRETCHES * (CELL_MAX_STRETCHES + 1) / 2 };

typedef struct KnownFloor {
    Polygon pieces[KNOWN_FLOOR_MAX_PIECES]; // from the cell's north-west corner
    int count;
    bool is_whole; // they fill the cell
} KnownFloor;

// A piece that is shared with an unexplored cell is left out. So are those of the cells in
// `strips`, which is from outer_strips_find, or NULL.
void known_floor_find(KnownFloor *floor, const KnownLevel *known, const bool *strips, Point at);

// As fitting_owner, but right up to a wall, where the nearest sample may lie behind it.
bool known_floor_owner(const Level *level, Point point, Point *cell);
