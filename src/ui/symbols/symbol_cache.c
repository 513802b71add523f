#include "ui/symbols/symbol_cache.h"

#include <math.h>

void symbol_cache_clear(SymbolCache *cache)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
            g_clear_pointer(&cache->copies[symbol][facing], cairo_surface_destroy);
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

void symbol_cache_draw(SymbolCache *cache, Symbol symbol, Direction facing, double x, double y)
{
    if (symbol == SYMBOL_NONE) {
        return;
    }
    cache->used |= (SymbolSet)1 << symbol;
    int size = cache->size;
    if (cache->tint || !draws_whole_pixels(cache->cr)) {
        symbol_draw_tinted(cache->cr, symbol, facing, x + size / 2.0, y + size / 2.0, size,
                           cache->tint);
        return;
    }
    cairo_surface_t **copy = &cache->copies[symbol][facing];
    if (!*copy) {
        *copy = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
        g_autoptr(cairo_t) cr = cairo_create(*copy);
        paint_set_plain(cr, paint_is_plain(cache->cr));
        symbol_draw(cr, symbol, facing, size / 2.0, size / 2.0, size);
    }
    cairo_set_source_surface(cache->cr, *copy, floor(x), floor(y));
    cairo_paint(cache->cr);
}
