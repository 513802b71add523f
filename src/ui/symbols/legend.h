// A plan's legend: each symbol in use, with its name.
#pragma once

#include "ui/symbols/symbol.h"

// The size of one entry, in units of the text size.
#define LEGEND_ENTRY_WIDTH 11.5
#define LEGEND_ENTRY_HEIGHT 2.2

int legend_count(SymbolSet symbols);

// Fills rows of `columns` entries, from the top-left corner x, y.
void legend_draw(cairo_t *cr, SymbolSet symbols, int columns, double x, double y, double text_size);
