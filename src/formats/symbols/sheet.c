#include "formats/symbols/sheet.h"

Sheet sheet_new(void)
{
    Sheet sheet = {.symbols = g_array_new(FALSE, FALSE, sizeof(SheetSymbol)),
                   .indexes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    SheetSymbol outside = {"", .glyph = '#'};
    g_array_append_val(sheet.symbols, outside);
    return sheet;
}

void sheet_clear(Sheet *sheet)
{
    g_free(sheet->cells);
    g_array_unref(sheet->symbols);
    g_hash_table_unref(sheet->indexes);
}

// Returns SHEET_OUTSIDE if the sheet has no such symbol.
static guint16 find_symbol(const Sheet *sheet, const char *text)
{
    unsigned char first = (unsigned char)*text;
    if (first && first < PAINTER_ASCII && !text[1]) {
        return sheet->ascii[first];
    }
    return (guint16)GPOINTER_TO_UINT(g_hash_table_lookup(sheet->indexes, text));
}

// Returns SHEET_OUTSIDE if the table is full.
static guint16 count_symbol(Sheet *sheet, const char *text)
{
    guint16 index = find_symbol(sheet, text);
    if (!index && sheet->symbols->len <= SHEET_MAX_SYMBOLS) {
        char *copy = g_strdup(text);
        SheetSymbol symbol = {.text = copy};
        index = (guint16)sheet->symbols->len;
        g_array_append_val(sheet->symbols, symbol);
        g_hash_table_insert(sheet->indexes, copy, GUINT_TO_POINTER(index));
        if (!text[1]) {
            sheet->ascii[(unsigned char)*text] = index;
        }
    }
    sheet_symbol(sheet, index)->cells++;
    return index;
}

// A variation selector after a character only says whether to draw it as an emoji.
static gunichar take_symbol(Line *row)
{
    gunichar character = line_take(row);
    while (row->start < row->end && *row->start == '\xEF' &&
           (g_utf8_get_char(row->start) == 0xFE0E || g_utf8_get_char(row->start) == 0xFE0F)) {
        line_take(row);
    }
    return character;
}

static int count_characters(Line row)
{
    if (!memchr(row.start, '\xEF', (size_t)(row.end - row.start))) {
        return line_length(row);
    }
    int count = 0;
    for (; !line_is_blank(row); count++) {
        take_symbol(&row);
    }
    return count;
}

// Empty fields at the end do not count, since a comma may end each row.
static int row_width(Line row, Block block)
{
    if (split_is_by_character(block.split)) {
        row.start += block.indent;
        int length = count_characters(row);
        return block.split == SPLIT_ALTERNATE ? (length + 1) / 2 : length;
    }
    int width = 0;
    Field field;
    for (int x = 1 - block.indent;
         width <= DUNGEON_MAX_SIDE && field_take(&row, block.split, &field); x++) {
        width = strcmp(field.text, " ") != 0 || field.too_long ? x : width;
    }
    return width;
}

static void split_characters(Sheet *sheet, Line row, Block block, guint16 *cells)
{
    SheetSymbol *symbols = sheet_symbol(sheet, 0);
    // The spaces that begin a quoted row were typed as cells.
    bool inside = block.layout->split;
    for (row.start += block.indent; !line_is_blank(row); cells++) {
        gunichar character = take_symbol(&row);
        inside |= character != ' ';
        if (inside && character < PAINTER_ASCII && sheet->ascii[character]) {
            *cells = sheet->ascii[character];
            symbols[*cells].cells++;
        } else if (inside) {
            char text[8] = {0};
            g_unichar_to_utf8(character, text);
            *cells = count_symbol(sheet, text);
            symbols = sheet_symbol(sheet, 0);
        }
        if (block.split == SPLIT_ALTERNATE) {
            take_symbol(&row);
        }
    }
}

static bool split_values(Sheet *sheet, Line row, Block block, guint16 *cells)
{
    int x = -block.indent;
    for (Field field; x < sheet->width && field_take(&row, block.split, &field); x++) {
        if (field.too_long) {
            return false;
        }
        if (x >= 0) {
            cells[x] = count_symbol(sheet, field.text);
        }
    }
    sheet->short_line = x < sheet->width && !sheet->short_line ? row.number : sheet->short_line;
    return true;
}

static bool split_row(Sheet *sheet, Line row, Block block, guint16 *cells, const char *path,
                      GError **error)
{
    if (split_is_by_character(block.split)) {
        split_characters(sheet, row, block, cells);
        if (sheet->ascii['\t']) {
            return painter_refuse(&(Painter){.path = path}, '\t', "", row.number, error);
        }
    } else if (!split_values(sheet, row, block, cells)) {
        return error_at(error, path, row.number, "a value is past the limit of %d bytes",
                        FIELD_MAX_BYTES);
    }
    return sheet_symbol(sheet, SHEET_OUTSIDE)->cells == 0 ||
           error_at(error, path, row.number, "the grid is past the limit of %d different symbols",
                    SHEET_MAX_SYMBOLS);
}

bool sheet_split(Sheet *sheet, Block block, size_t other_cells, const char *path, GError **error)
{
    Line row = block.drawing.first;
    sheet->width = 0;
    sheet->height = block.drawing.line_count;
    if (!painter_check_height(path, sheet->height, row.number, error)) {
        return false;
    }
    for (int y = 0; y < sheet->height; y++, block.layout->next_row(&row)) {
        int width = row_width(row, block);
        sheet->width = MAX(sheet->width, width);
    }
    row = block.drawing.first;
    if (!dungeon_check_size(other_cells, sheet->width, sheet->height, error)) {
        g_prefix_error(error, "%s:%d: ", path, row.number);
        return false;
    }
    g_free(sheet->cells);
    sheet->cells = g_new0(guint16, (size_t)sheet->width * (size_t)sheet->height);
    for (int y = 0; y < sheet->height; y++, block.layout->next_row(&row)) {
        guint16 *cells = &sheet->cells[(size_t)y * (size_t)sheet->width];
        if (!split_row(sheet, row, block, cells, path, error)) {
            return false;
        }
    }
    return true;
}
