// The ways of drawing a frame that the benchmark compares.
#pragma once

#include "view/view.h"

typedef enum FrameStrategy {
    FRAME_POOLED,    // the product
    FRAME_PER_PIECE, // the whole window, a draw call for each piece
    FRAME_WHOLE_MAP, // the whole level from one static buffer, with nothing culled
    FRAME_FILL,      // one wall that covers the screen: the least that any renderer must shade
    FRAME_PLAIN,     // the same, textured but unlit
} FrameStrategy;
enum { FRAME_STRATEGY_COUNT = FRAME_PLAIN + 1 };

extern const char *const FRAME_STRATEGY_NAMES[FRAME_STRATEGY_COUNT];

// Past this, the static buffer would take gigabytes.
enum { WHOLE_MAP_MAX_FLOOR_CELLS = 1 << 20 };

// Uploads the scene's level as it stands, for FRAME_WHOLE_MAP. The list that it returns says how
// many of each shape there are, and holds no instances.
DrawList baselines_keep_whole_map(View *view);

FrameCost baselines_draw(View *view, FrameStrategy strategy, const DrawList *whole_map);
