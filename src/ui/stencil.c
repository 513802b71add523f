#include "ui/stencil.h"

#include <math.h>

void stencil_clear(Stencil *stencil)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
            g_clear_pointer(&stencil->copies[symbol][facing], cairo_surface_destroy);
        }
    }
}

static bool draws_whole_pixels(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
           matrix.xx == 1;
}

void stencil_put(Stencil *stencil, Symbol symbol, Direction facing, double x, double y)
{
    if (symbol == SYMBOL_NONE) {
        return;
    }
    stencil->used |= 1U << symbol;
    int size = stencil->size;
    if (!draws_whole_pixels(stencil->cr)) {
        symbol_draw(stencil->cr, symbol, facing, x + size / 2.0, y + size / 2.0, size);
        return;
    }
    cairo_surface_t **copy = &stencil->copies[symbol][facing];
    if (!*copy) {
        *copy = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
        g_autoptr(cairo_t) cr = cairo_create(*copy);
        symbol_draw(cr, symbol, facing, size / 2.0, size / 2.0, size);
    }
    cairo_set_source_surface(stencil->cr, *copy, floor(x), floor(y));
    cairo_paint(stencil->cr);
}
