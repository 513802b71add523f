// The panels of the automap, and what it must know of its window.
#pragma once

#include "input/action.h"

// In the order in which they are blended. The sheet is opaque and covers the window.
typedef enum AutomapPanel {
    AUTOMAP_SHEET,
    AUTOMAP_CURSOR,
    AUTOMAP_FOOTER,
    AUTOMAP_CARD,
} AutomapPanel;

enum { AUTOMAP_PANEL_COUNT = AUTOMAP_CARD + 1 };

typedef struct AutomapView {
    const Prompts *prompts;
    int width; // of the window, in drawable pixels
    int height;
    double seconds; // on any clock that runs forward
} AutomapView;

typedef struct Automap Automap;
