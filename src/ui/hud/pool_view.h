// The mesh pool from above: the row that the last step released, the row that it acquired, and
// each piece tinted by how often it has been reused. Keeps a copy of the cells, to show the row
// that has gone. A zeroed PoolView is empty.
#pragma once

#include "dungeon/place.h"
#include "ui/widgets/panel.h"

// How many times each piece of a cell has been acquired; 0 where there is none.
typedef struct PoolCell {
    uint32_t middle; // the most of any piece that is not a wall
    uint32_t walls[DIRECTION_COUNT];
} PoolCell;

typedef struct PoolSample {
    int width; // window size, in drawable pixels
    int height;
    int radius;
    int level;
    Point centre; // unwrapped
    Direction facing;
    int live;
    int64_t acquires;
    int64_t reuses;
    PoolCell (*read_cell)(const void *context, Point offset); // from the centre
    const void *context;
} PoolSample;

typedef struct PoolView {
    Panel panel;
    PoolSample sample; // the latest in which the pool had changed
    PoolCell *cells;   // of that sample, north row first
    PoolCell *cells_before;
    Point step;       // from the centre of `cells_before`; 0,0 if they cannot be compared
    int64_t released; // pieces, between the two
    int64_t acquired;
    int64_t reused;
} PoolView;

void pool_view_clear(PoolView *view);

// Call once a frame while it is shown. It repaints only after a change.
void pool_view_update(PoolView *view, const PoolSample *sample);
