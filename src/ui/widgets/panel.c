#include "ui/widgets/panel.h"

#include <cairo.h>

void panel_clear(Panel *panel)
{
    cairo_surface_destroy(panel->surface);
    *panel = (Panel){.revision = panel->revision + 1};
}

const uint8_t *panel_pixels(const Panel *panel)
{
    cairo_surface_flush(panel->surface);
    return cairo_image_surface_get_data(panel->surface);
}

bool panel_is_stale(Panel *panel, uint64_t hash)
{
    bool stale = !panel->surface || panel->hash != hash;
    panel->hash = hash;
    return stale;
}
