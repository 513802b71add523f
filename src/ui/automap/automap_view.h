// The automap's panels, and its input for one frame.
#pragma once

#include "input/action.h"

// In drawing order. The sheet is opaque and covers the window.
typedef enum AutomapPanel {
    AUTOMAP_SHEET,
    AUTOMAP_CURSOR,
    AUTOMAP_FOOTER,
    AUTOMAP_CARD,
} AutomapPanel;

enum { AUTOMAP_PANEL_COUNT = AUTOMAP_CARD + 1 };

typedef struct AutomapView {
    const Prompts *prompts;
    int width; // window size, in drawable pixels
    int height;
    double seconds; // any monotonic clock
} AutomapView;

typedef struct Automap Automap;
