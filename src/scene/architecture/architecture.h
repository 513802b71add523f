// How high each cell's floor and ceiling are, and what style it is built in. The answers depend on
// the map as the walker knows it, and never on what lies behind a wall.
#pragma once

#include "game/known_level.h"
#include "geometry/style.h"
#include "scene/architecture/rooms.h"
#include "scene/draw_list.h"

_Static_assert(THEME_SLOTS == LEVEL_MAX_THEMES + 1, "a level's own theme, and those of its zones");

// By Zoning's `theme`.
typedef struct LevelStyles {
    Style of[THEME_SLOTS];
} LevelStyles;

// Whoever loads the themes owns this, and may replace the array before showing a new game.
typedef struct StyleTable {
    LevelStyles *levels;
} StyleTable;

typedef struct Architecture {
    KnownLevel known;
    const Rooms *rooms;
    LevelStyles styles;
} Architecture;

// In cells, above height 0.
typedef struct CellHeights {
    const Room *room; // NULL in a corridor, in a cave, and under the sky
    float floor;
    float datum; // the foot of the walls' ground storey, which a dais or a pool does not move
    float clear; // the height up to which the cell is open toward its neighbours
    float top;   // the height that its walls are built to; a vault hides some of that
    uint8_t theme;
    uint8_t style; // a Style
    bool sky;
    bool declared; // the map gives its ceiling
} CellHeights;

// The cell must not be rock. Any point will do: it is wrapped.
CellHeights architecture_heights(const Architecture *architecture, Point at);
