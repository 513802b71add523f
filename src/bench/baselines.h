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

// What the baselines keep in OpenGL. FRAME_POOLED needs none of it.
typedef struct Baselines {
    DrawList whole_map; // the counts alone; empty if the level is too large
    GLuint whole_map_buffer;
    GLuint wall_buffer;
    GLuint plain_program;
    GLuint plain_texture; // only at low quality
} Baselines;

// Uploads the scene's level as it stands. Takes baselines that are all zero; clear them either way.
bool baselines_init(Baselines *baselines, const View *view, GError **error);
void baselines_clear(Baselines *baselines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Baselines, baselines_clear)

FrameCost baselines_draw(Baselines *baselines, View *view, FrameStrategy strategy);
