// Reads text grids that have one character for each cell.
#include "formats/grid/drawing.h"

static bool paint_row(Painter *painter, Line row, int y, bool spaces_are_floor, GError **error)
{
    Cell *cells = level_edit(painter->level, (Point){0, y});
    bool inside = false;
    for (int x = 0; !line_is_blank(row); x++) {
        gunichar character = line_take(&row);
        if (character == ' ') {
            cells[x].floor = inside && spaces_are_floor ? FLOOR_PLAIN : FLOOR_ROCK;
            continue;
        }
        inside = true;
        const Glyph *glyph = painter_glyph(painter, character);
        if (glyph && !glyph->is_start) {
            cells[x] = glyph->cell;
        } else if (!painter_mark(painter, (Point){x, y}, character, row.number, error)) {
            return false;
        }
    }
    return true;
}

bool drawing_paint_cells(Painter *painter, Drawing drawing, GError **error)
{
    int width = 0;
    bool has_dots = false;
    Line row = drawing.first;
    for (int y = 0; y < MIN(drawing.line_count, DUNGEON_MAX_SIDE); y++, line_next(&row)) {
        if (line_is_blank(row)) {
            return error_at(error, painter->path, row.number,
                            "a blank line inside a grid; fill the row with \"#\", or begin "
                            "another level with \"level: NAME\"");
        }
        int length = line_length(row);
        width = MAX(width, length);
        has_dots = has_dots || memchr(row.start, '.', (size_t)(row.end - row.start));
    }
    if (!painter_begin(painter, width, drawing.line_count, drawing.first.number, error)) {
        return false;
    }
    bool dots_are_floor = has_dots && painter_glyph(painter, '.') != &glyph_table()[GLYPH_ROCK];
    bool spaces_are_floor = !dots_are_floor && !painter_glyph(painter, ' ');
    row = drawing.first;
    for (int y = 0; y < drawing.line_count; y++, line_next(&row)) {
        if (!paint_row(painter, row, y, spaces_are_floor, error)) {
            return false;
        }
    }
    painter_end(painter);
    return true;
}
