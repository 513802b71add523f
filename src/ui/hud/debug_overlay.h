// BenchResults about the frame and the streamed window, for whoever works on them.
#pragma once

#include "dungeon/place.h"
#include "ui/widgets/panel.h"

typedef enum DebugCell { DEBUG_CELL_EMPTY, DEBUG_CELL_LIVE, DEBUG_CELL_VISIBLE } DebugCell;

typedef struct DebugFigures {
    int width; // of the window, in drawable pixels
    int height;
    double seconds;  // on any clock that runs forward
    double frame_ms; // of the latest frame
    Place place;
    double heading; // radians, clockwise from north
    double cells_per_second;
    int draw_calls;
    int pieces_drawn;
    int pool_live;
    int pool_capacity;
    uint64_t acquires;
    uint64_t reuses;
    int radius;
    const uint8_t *cells; // a DebugCell for each of (2 * radius + 1)² cells, north row first
} DebugFigures;

enum { DEBUG_FRAMES = 120 };

// Starts as all zero; end it with panel_clear on its panel.
typedef struct DebugOverlay {
    Panel panel;
    double frame_ms[DEBUG_FRAMES]; // a ring
    uint64_t frame_count;
} DebugOverlay;

// Call once a frame while it is shown. It repaints ten times a second, so that it adds little to
// what it measures.
void debug_overlay_update(DebugOverlay *overlay, const DebugFigures *figures);
