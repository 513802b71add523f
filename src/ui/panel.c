#include "ui/panel.h"

#include <math.h>

#include "base/random.h"
#include "ui/paint.h"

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

uint64_t stamp_number(uint64_t stamp, uint64_t number)
{
    return random_mix(random_mix(stamp + 1) ^ number);
}

uint64_t stamp_bytes(uint64_t stamp, const void *bytes, size_t size)
{
    const uint64_t fnv_prime = 0x100000001B3U;
    for (size_t i = 0; i < size; i++) {
        stamp = (stamp ^ ((const uint8_t *)bytes)[i]) * fnv_prime;
    }
    return stamp_number(stamp, size);
}

uint64_t stamp_text(uint64_t stamp, const char *text)
{
    return stamp_bytes(stamp, text, text ? strlen(text) : 0);
}

bool panel_is_stale(Panel *panel, uint64_t stamp)
{
    bool stale = !panel->surface || panel->stamp != stamp;
    panel->stamp = stamp;
    return stale;
}

cairo_t *panel_paint(Panel *panel, Box place)
{
    int width = MAX(1, (int)ceil(place.width));
    int height = MAX(1, (int)ceil(place.height));
    if (width != panel->width || height != panel->height) {
        cairo_surface_destroy(panel->surface);
        panel->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    }
    panel->x = (int)lround(place.x);
    panel->y = (int)lround(place.y);
    panel->width = width;
    panel->height = height;
    panel->visible = true;
    panel->opacity = 1;
    panel->revision++;

    cairo_t *cr = cairo_create(panel->surface);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    return cr;
}
