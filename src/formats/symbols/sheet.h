// A grid split into symbols, before any has a meaning. One sheet serves a file's levels in turn,
// and its table of symbols covers them all.
#pragma once

#include "formats/symbols/block.h"

enum { SHEET_OUTSIDE = 0, SHEET_MAX_SYMBOLS = G_MAXUINT16 };

typedef struct SheetSymbol {
    const char *text; // owned by the table of indexes
    size_t cells;
    char glyph; // as in a .dungeon grid; 0 until it is looked up
} SheetSymbol;

typedef struct Sheet {
    int width;
    int height;
    guint16 *cells;  // indexes into `symbols`, row by row
    int short_line;  // the first row of values that is shorter than another, or 0
    GArray *symbols; // SheetSymbol. The first is SHEET_OUTSIDE: beyond either end of a row
    GHashTable *indexes;
    guint16 ascii[PAINTER_ASCII];
} Sheet;

Sheet sheet_new(void);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

// Replaces the grid. Its size is checked, beside `other_cells`, before it is allocated.
bool sheet_split(Sheet *sheet, Block block, size_t other_cells, const char *path, GError **error);

static inline SheetSymbol *sheet_symbol(const Sheet *sheet, guint index)
{
    return &g_array_index(sheet->symbols, SheetSymbol, index);
}

// Any point will do.
static inline guint16 sheet_at(const Sheet *sheet, int x, int y)
{
    bool is_inside = x >= 0 && y >= 0 && x < sheet->width && y < sheet->height;
    return is_inside ? sheet->cells[(size_t)y * (size_t)sheet->width + (size_t)x] : SHEET_OUTSIDE;
}
