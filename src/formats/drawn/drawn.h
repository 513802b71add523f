// Turns a drawing that ignores the grid into a fitted level. It collects walls, doors and windows
// as another program gives them, and adds them to the level clipped, without repeats, and
// simplified where a cell could not hold them. Walls that met still meet.
#pragma once

#include "base/vec2d.h"
#include "formats/common/reading.h"

// In cells from the level's north-west corner. It may lie outside the level.
typedef Vec2d DrawnPoint;

typedef struct Drawn {
    Reading *reading;
    GArray *walls;   // DrawnWall
    GArray *portals; // Portal
} Drawn;

// Adds a fitted level of solid rock, as the reading's current level. Fails past a limit.
bool drawn_begin(Drawn *drawn, Reading *reading, gint64 width, gint64 height);
void drawn_clear(Drawn *drawn);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawn, drawn_clear)

// A polyline. To close it, repeat its first point.
void drawn_add_wall(Drawn *drawn, const DrawnPoint *points, size_t count);

// `kind` is a kind of door, or SIDE_WINDOW.
void drawn_add_portal(Drawn *drawn, DrawnPoint from, DrawnPoint to, SideKind kind);

// Call it once the level's floor and rock are in place. It builds the level's stretches and its
// fitting.
bool drawn_finish(Drawn *drawn);
