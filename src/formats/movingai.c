// The grid maps of the Moving AI pathfinding benchmarks.
#include "base/text.h"
#include "formats/common/outdoors.h"
#include "formats/grid/painter.h"
#include "formats/readers.h"

static Line find_type(const Source *source)
{
    Line line = line_before(source->text);
    Line each = line;
    for (int count = 0; count < 16 && line_next_filled(&each); count++) {
        Line words = line_unindented(each);
        if (line_has_prefix(words, "type")) {
            words.start += strlen("type");
            if (line_has_prefix(line_unindented(words), "octile")) {
                return each;
            }
        }
    }
    return line;
}

// Leaves the cursor on the line "map".
static bool read_header(const Source *source, Line *line, int *width, int *height, GError **error)
{
    while (line_next_filled(line)) {
        g_autofree char *text = line_copy(line_unindented(*line));
        if (g_ascii_strcasecmp(text, "map") == 0 && *width && *height) {
            return true;
        }
        char *value = text + strcspn(text, " \t");
        int *size = g_ascii_strncasecmp(text, "width", 5) == 0    ? width
                    : g_ascii_strncasecmp(text, "height", 6) == 0 ? height
                                                                  : NULL;
        if (!size || !text_to_int(g_strstrip(value), 1, G_MAXINT, size)) {
            break;
        }
    }
    return error_at(error, source->path, MAX(line->number, 1),
                    "expected the lines \"type octile\", \"height H\", \"width W\" and \"map\", "
                    "with sizes of 1 or more");
}

static bool read_row(Painter *painter, Line row, int y, size_t *wet_cells, GError **error)
{
    int width = painter->level->width;
    row = line_unindented(row);
    if (line_length(row) != width) {
        return error_at(error, painter->path, row.number,
                        "this row has %d cells, but the header says width %d", line_length(row),
                        width);
    }
    const Glyph *rock = &glyph_table()[GLYPH_ROCK];
    Cell *cells = level_edit(painter->level, (Point){0, y});
    for (int x = 0; x < width; x++) {
        gunichar character = line_take(&row);
        const Glyph *glyph = painter_glyph(painter, character);
        if (!glyph) {
            return painter_refuse(painter, character,
                                  "in a Moving AI map (floor: . G S; blocked: @ O T W)", row.number,
                                  error);
        }
        cells[x].floor = glyph == rock ? FLOOR_ROCK : FLOOR_PLAIN;
        *wet_cells += character == 'S' || character == 'W';
    }
    return true;
}

bool movingai_recognizes(const Source *source)
{
    return find_type(source).number > 0;
}

bool movingai_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Painter painter = painter_for(source->path, dungeon, (Legend){".GS", "@OTW"});
    Line line = find_type(source);
    int width = 0;
    int height = 0;
    if (!read_header(source, &line, &width, &height, error) ||
        !painter_begin(&painter, width, height, line.number, error)) {
        return false;
    }
    size_t wet_cells = 0;
    for (int y = 0; y < height; y++) {
        if (!line_next_filled(&line)) {
            return error_at(error, source->path, line.number,
                            "the file ends after %d rows, but the header says height %d", y,
                            height);
        }
        if (!read_row(&painter, line, y, &wet_cells, error)) {
            return false;
        }
    }
    if (outdoors_is_likely(painter.level, wet_cells)) {
        painter.level->ceiling = CEILING_SKY;
    }
    if (line_next_filled(&line)) {
        dungeon_warn(dungeon, "line %d and all after it were left out: the header says height %d",
                     line.number, height);
    }
    return true;
}
