// Reads the scene for the debug overlay and the pool view, and draws whichever are shown.
#pragma once

#include "ui/hud/debug_overlay.h"
#include "ui/hud/pool_view.h"
#include "view/view.h"

// The debug key steps through these.
typedef enum DebugPage { DEBUG_PAGE_NONE, DEBUG_PAGE_FIGURES, DEBUG_PAGE_POOL } DebugPage;
enum { DEBUG_PAGE_COUNT = DEBUG_PAGE_POOL + 1 };

// A zeroed ScreenDebug shows nothing.
typedef struct ScreenDebug {
    DebugPage page;
    DebugOverlay overlay;
    PoolView pool_view;
} ScreenDebug;

typedef struct DebugFrame {
    double now;
    double last_frame_ms;
    float cells_per_second;
    int scale_percent;
    FrameCost cost;
} DebugFrame;

void screen_debug_clear(ScreenDebug *debug);
void screen_debug_draw(ScreenDebug *debug, View *view, const DebugFrame *frame);
