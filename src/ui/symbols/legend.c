#include "ui/symbols/legend.h"

#include <math.h>

#include "ui/widgets/label.h"

static bool is_listed(SymbolSet symbols, Symbol symbol)
{
    return symbols >> symbol & 1 && SYMBOLS[symbol].name;
}

int legend_count(SymbolSet symbols)
{
    int count = 0;
    for (Symbol symbol = 0; (int)symbol < SYMBOL_COUNT; symbol++) {
        count += is_listed(symbols, symbol);
    }
    return count;
}

void legend_draw(cairo_t *cr, SymbolSet symbols, int columns, double x, double y, double text_size)
{
    double side = round(text_size * 1.85);
    int entry = 0;
    for (int i = 0; i < SYMBOL_GROUP_COUNT * SYMBOL_COUNT; i++) {
        Symbol symbol = (Symbol)(i % SYMBOL_COUNT);
        if ((int)SYMBOLS[symbol].group != i / SYMBOL_COUNT || !is_listed(symbols, symbol)) {
            continue;
        }
        int row = entry / columns;
        Box cell = {round(x + entry % columns * LEGEND_ENTRY_WIDTH * text_size),
                    round(y + row * LEGEND_ENTRY_HEIGHT * text_size), side, side};
        paint_box(cr, cell, 0, COLOUR_PAPER);
        paint_outline(cr, cell, 0, 1, colour_faded(COLOUR_SEPIA, 0.45));
        symbol_draw(cr, symbol, NORTH, cell.x + side / 2, cell.y + side / 2, side);
        label_put_middle(cr, SYMBOLS[symbol].name,
                         (TextStyle){FACE_BODY, text_size, .colour = COLOUR_INK},
                         cell.x + side + text_size * 0.6, cell.y + side / 2);
        entry++;
    }
}
