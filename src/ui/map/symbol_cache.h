// Draws many symbols of one size. On a picture each is drawn once and then copied, which is many
// times quicker; in SVG and PDF each stays a drawing.
#pragma once

#include "ui/map/symbol.h"

typedef struct SymbolCache {
    cairo_t *cr;
    int size; // of a cell, in pixels
    SymbolSet used;
    cairo_surface_t *copies[SYMBOL_COUNT][DIRECTION_COUNT];
} SymbolCache;

void symbol_cache_clear(SymbolCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SymbolCache, symbol_cache_clear)

// x and y are the top-left corner of the symbol's cell. SYMBOL_NONE draws nothing.
void symbol_cache_draw(SymbolCache *cache, Symbol symbol, Direction facing, double x, double y);
