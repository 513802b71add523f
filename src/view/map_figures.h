// The picture files that a map's `figure:` lines name.
#pragma once

#include "dungeon/check/check.h"
#include "render/gpu_figures.h"

enum { FIGURE_MAX_SIDE = 4096 }; // in pixels

// Replaces `figures`, which may be 0, with the map's. A failure changes nothing.
bool map_figures_load(const Dungeon *dungeon, const char *map_path, GLuint *figures,
                      GError **error);

// Adds a problem for each picture that cannot be read, at the first cell that shows it.
void map_figures_check(const Dungeon *dungeon, const char *map_path, Report *report);

// Rewrites relative paths, so that a copy of the map saved at `to` still finds the pictures.
void map_figures_move(Dungeon *dungeon, const char *from, const char *to);
