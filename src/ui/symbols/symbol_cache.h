// Draws many symbols of one size. On image surfaces each is rendered once and then copied, which is
// much faster; in SVG and PDF they stay vector drawings.
#pragma once

#include "ui/symbols/symbol.h"

typedef struct SymbolCache {
    cairo_t *cr;
    int size;    // cell size in pixels
    Colour tint; // for the symbols that follow, which are then not copied; usually 0
    SymbolSet used;
    cairo_surface_t *copies[SYMBOL_COUNT][DIRECTION_COUNT];
} SymbolCache;

void symbol_cache_clear(SymbolCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SymbolCache, symbol_cache_clear)

// x and y are the top-left corner of the symbol's cell. SYMBOL_NONE draws nothing.
void symbol_cache_draw(SymbolCache *cache, Symbol symbol, Direction facing, double x, double y);
