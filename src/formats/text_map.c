// Maps with a character for each cell, as roguelikes print them.
#include "dungeon/facing.h"
#include "formats/grid/drawing.h"
#include "formats/readers.h"

static Painter text_painter(const Source *source, Dungeon *dungeon)
{
    bool has_walls = source->walls && g_utf8_validate(source->walls, -1, NULL);
    return painter_for(source->path, dungeon,
                       (Legend){".@SEG+<>~", has_walls ? source->walls : DRAWING_ROCK});
}

static bool is_rock(const Painter *painter, gunichar character)
{
    return painter_glyph(painter, character) == &glyph_table()[GLYPH_ROCK];
}

static bool is_walled(const Painter *painter, Line line)
{
    line = line_unindented(line);
    return !line_is_blank(line) && is_rock(painter, g_utf8_get_char(line.start)) &&
           is_rock(painter, g_utf8_get_char(g_utf8_prev_char(line.end)));
}

// With --walls, floor may be any character, as in a grid of 0 and 1.
static bool is_row(const Painter *painter, Line line, bool *has_rock)
{
    bool rock = false;
    int balance = 0;
    for (Line rest = line_unindented(line); !line_is_blank(rest);) {
        gunichar character = line_take(&rest);
        const Glyph *glyph = painter_glyph(painter, character);
        balance += glyph || character == ' ' || character == '\t' ? 1 : -1;
        rock |= glyph == &glyph_table()[GLYPH_ROCK];
    }
    bool row = balance > 0 ||
               (strcmp(painter->legend.rock, DRAWING_ROCK) != 0 && is_walled(painter, line));
    *has_rock |= row && rock;
    return row;
}

// Detects a title such as "### Cellar ###": mostly rock and spaces, with a word and no floor.
static bool is_banner(const Painter *painter, Line line)
{
    enum { SHORTEST_WORD = 3 };
    if (line_is_blank(line) || memchr(line.start, '.', (size_t)(line.end - line.start))) {
        return false;
    }
    int letters = -1; // length of the current word, or -1 if it did not follow a space
    int unknown = 0;
    while (!line_is_blank(line)) {
        gunichar character = line_take(&line);
        if (character == ' ' && letters >= SHORTEST_WORD && unknown >= 2) {
            return true;
        }
        bool goes_on = letters >= 0 && g_unichar_isalpha(character);
        letters = character == ' ' ? 0 : goes_on ? letters + 1 : -1;
        unknown = goes_on ? unknown + !painter_glyph(painter, character) : 0;
    }
    return false;
}

// A blank line matters only where it ends a run of rows.
static bool next_line(Line *line, int rows)
{
    return rows > 0 ? line_next(line) : line_next_filled(line);
}

static bool find_grid(const Painter *painter, Line *cursor, Drawing *grid)
{
    bool has_rock = false;
    *grid = (Drawing){0};
    for (Line line = *cursor; next_line(&line, grid->line_count); *cursor = line) {
        if (!(grid->line_count == 0 && is_banner(painter, line)) &&
            is_row(painter, line, &has_rock)) {
            grid->first = grid->line_count++ ? grid->first : line;
            if (grid->line_count >= DRAWING_TOO_LONG && has_rock) {
                break;
            }
        } else if (grid->line_count >= 2 && has_rock) {
            break;
        } else {
            grid->line_count = 0;
            has_rock = false;
        }
    }
    return grid->line_count >= 2 && has_rock;
}

static void warn_of_cut_rows(const Painter *painter, const char *text, Drawing grid)
{
    int before = grid.first.number - 1;
    int after = grid.first.number + grid.line_count;
    for (Line line = line_before(text); line_next_filled(&line) && line.number <= after;) {
        if ((line.number == before || line.number == after) && is_walled(painter, line)) {
            dungeon_warn(painter->dungeon,
                         "line %d was not taken for a row: most of its characters are unknown",
                         line.number);
        }
    }
}

// Detects a grid printed with spaces between cells, a common way to keep it square on a terminal.
static bool is_spaced_out(Drawing grid)
{
    Line line = grid.first;
    for (int y = 0; y < grid.line_count; y++, line_next(&line)) {
        for (Line rest = line_unindented(line); !line_is_blank(rest);) {
            line_take(&rest);
            if (line_take(&rest) != ' ') {
                return false;
            }
        }
    }
    return line_length(line_unindented(grid.first)) > 3;
}

static void warn_of_other_styles(const Painter *painter, Drawing grid)
{
    if (is_spaced_out(grid)) {
        dungeon_warn(painter->dungeon, "every other column is a space, and was read as a cell; if "
                                       "those only set the cells apart, remove them");
    }
    for (int i = 0; i < painter->unknown_count; i++) {
        if (painter->unknown_glyphs[i] == '$') {
            dungeon_warn(painter->dungeon,
                         "if this is a Sokoban board, --format sokoban says what is wrong with it");
        }
    }
}

bool text_map_recognizes(const Source *source)
{
    Painter painter = text_painter(source, NULL);
    bool has_rock = false;
    int rows = 0;
    for (Line line = line_before(source->text);
         !(rows >= 2 && has_rock) && next_line(&line, rows);) {
        rows = is_row(&painter, line, &has_rock) ? rows + 1 : 0;
        has_rock &= rows > 0;
    }
    return rows >= 2 && has_rock;
}

bool text_map_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Painter painter = text_painter(source, dungeon);
    Drawing grid;
    if (!drawing_find_longest(&painter, source->text, find_grid, &grid)) {
        return error_at(error, source->path, 1,
                        "no grid found: a text map has two or more rows, with \"%s\" for rock "
                        "(--walls names other characters)",
                        painter.legend.rock);
    }
    if (!drawing_paint_cells(&painter, grid, error)) {
        return false;
    }
    warn_of_cut_rows(&painter, source->text, grid);
    warn_of_other_styles(&painter, grid);
    facing_guess_all(painter.level);
    return true;
}
