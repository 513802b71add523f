// Blends pictures, such as the HUD's panels, over the view. Keeps a texture for each picture, and
// uploads it again only when its revision changes.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct Overlay Overlay;

typedef struct OverlayPicture {
    const void *identity; // the same from frame to frame
    uint64_t revision;
    const uint8_t *pixels; // premultiplied ARGB words, top row first
    int x;
    int y;
    int width;
    int height;
    float opacity;
} OverlayPicture;

Overlay *overlay_new(const char *shader_folder, GError **error);
void overlay_free(Overlay *overlay);

void overlay_draw(Overlay *overlay, const OverlayPicture *picture, int target_height);
