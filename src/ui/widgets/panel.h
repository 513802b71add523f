// A picture with a place in the window. The ui module paints panels; the window uploads one when
// its revision changes, and blends it over the view. All zero is a hidden, empty panel.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Panel {
    int x; // of the top-left corner, in drawable pixels
    int y;
    int width;
    int height;
    bool visible;
    float opacity;
    uint64_t revision; // changes whenever the pixels do

    uint64_t stamp; // of what was last painted; see panel_is_stale
    struct _cairo_surface *surface;
} Panel;

// Frees the pixels, and hides the panel.
void panel_clear(Panel *panel);

// Premultiplied ARGB, a native 32-bit word a pixel, top row first, 4 * width bytes a row.
const uint8_t *panel_pixels(const Panel *panel);

// Whether the panel was last painted for another stamp. Remembers this one.
bool panel_is_stale(Panel *panel, uint64_t stamp);
