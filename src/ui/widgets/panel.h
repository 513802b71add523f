// An image positioned in the window. The ui module paints it; the view uploads it when its revision
// changes and blends it over the scene. A zeroed Panel is hidden and empty.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Panel {
    int x; // top-left corner, in drawable pixels
    int y;
    int width;
    int height;
    bool visible;
    float opacity;
    uint64_t revision; // changes whenever the pixels do

    uint64_t hash; // hash of the painted content; see panel_is_stale
    struct _cairo_surface *surface;
} Panel;

// Frees the pixels, and hides the panel.
void panel_clear(Panel *panel);

// Premultiplied ARGB, a native 32-bit word a pixel, top row first, 4 * width bytes a row.
const uint8_t *panel_pixels(const Panel *panel);

// Returns whether `hash` differs from the stored one or nothing is painted yet, and stores it.
bool panel_is_stale(Panel *panel, uint64_t hash);
