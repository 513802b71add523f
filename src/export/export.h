// Writes one level for other programs. It needs no OpenGL and no display, and the same map gives
// the same bytes.
#pragma once

#include "base/error.h"
#include "game/game_state.h"
#include "theme/theme.h"

typedef struct ExportOptions {
    int level;            // from 0
    bool reveal;          // include spoilers, and what lies behind unfound secrets
    Area area;            // of no size for the whole level
    const char *map_path; // themes and figures are found from here
    const char *theme;    // in place of the map's own; may be NULL
} ExportOptions;

// The part of the level to write. Fails if the options' area lies outside it.
bool export_area(const Game *game, ExportOptions options, Area *area, GError **error);

// Loads the level's own theme, and then one for each name that its zones use. The caller frees
// those that were loaded, even after a failure.
bool export_load_themes(const Dungeon *dungeon, ExportOptions options, Theme **themes,
                        GError **error);

// For both, the level's picture must already be decoded.
bool export_gltf(const Game *game, ExportOptions options, const char *path, GError **error);
bool export_uvtt(const Game *game, ExportOptions options, const char *path, GError **error);
