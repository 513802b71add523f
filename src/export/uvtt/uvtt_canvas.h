// The picture of a Universal VTT export while it is painted. Its units are the level's cells.
#pragma once

#include "export/uvtt/uvtt_sheet.h"

typedef struct UvttCanvas {
    const UvttSheet *sheet;
    cairo_t *cr;
    // Made as they are first needed.
    cairo_pattern_t *textures[LEVEL_MAX_THEMES + 1][MATERIAL_COUNT][MATERIAL_MAX_VARIANTS];
} UvttCanvas;

void uvtt_canvas_clear(UvttCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UvttCanvas, uvtt_canvas_clear)

// Makes one of a theme's textures the source, repeating once a cell.
void uvtt_canvas_use(UvttCanvas *canvas, int theme, Material material, int variant);

// Every written cell's floor, a cell beyond it, and what lies flat there.
void uvtt_paint_floors(UvttCanvas *canvas);

// Columns, crates, props and mechanisms.
void uvtt_paint_things(UvttCanvas *canvas);
