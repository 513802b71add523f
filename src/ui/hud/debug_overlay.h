// The debug overlay: frame times, draw calls, pool use and a map of the streamed cells.
#pragma once

#include "dungeon/place.h"
#include "ui/widgets/panel.h"

typedef enum DebugCell { DEBUG_CELL_EMPTY, DEBUG_CELL_LIVE, DEBUG_CELL_VISIBLE } DebugCell;

typedef struct DebugStats {
    int width; // window size, in drawable pixels
    int height;
    double seconds;  // any monotonic clock
    double frame_ms; // duration of the latest frame
    Place place;
    double heading; // radians, clockwise from north
    double cells_per_second;
    int draw_calls;
    int pieces_drawn;
    int pool_live;
    int pool_capacity;
    uint64_t acquires;
    uint64_t reuses;
    int scale_percent;
    int radius;
    const uint8_t *cells; // a DebugCell for each of (2 * radius + 1)² cells, north row first
} DebugStats;

enum { DEBUG_FRAMES = 120 };

// Zero-initialise it, and free it with panel_clear on its panel.
typedef struct DebugOverlay {
    Panel panel;
    double frame_ms[DEBUG_FRAMES]; // ring buffer
    uint64_t frame_count;
} DebugOverlay;

// Call once a frame while it is shown. It repaints ten times a second, so that it adds little to
// what it measures.
void debug_overlay_update(DebugOverlay *overlay, const DebugStats *stats);
