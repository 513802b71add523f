// Finds grids with a character for each cell, as roguelikes print them.
#include "formats/symbols/finders.h"
#include "formats/symbols/legends.h"

enum { SMALLEST_SIDE = 3 };

static bool is_rock(const Painter *painter, gunichar character)
{
    return painter_glyph(painter, character) == &glyph_table()[GLYPH_ROCK];
}

bool typed_row_is_walled(const Painter *painter, Line line)
{
    line = line_unindented(line);
    return !line_is_blank(line) && is_rock(painter, g_utf8_get_char(line.start)) &&
           is_rock(painter, g_utf8_get_char(g_utf8_prev_char(line.end)));
}

// With --walls, floor may be any character, as in a grid of 0 and 1. The letters for doors count
// only between walls, or a title such as "LEVEL 1" would be a row.
static bool is_row(const Painter *painter, Line line, bool *has_rock)
{
    const Glyph *rock_glyph = &glyph_table()[GLYPH_ROCK];
    // Nearly every row of a huge map is told at once.
    size_t plain = strspn(line.start, "#.");
    if (2 * plain > (size_t)(line.end - line.start) && painter->ascii['#'] == rock_glyph &&
        memchr(line.start, '#', plain)) {
        *has_rock = true;
        return true;
    }
    bool is_walled = typed_row_is_walled(painter, line);
    bool rock = false;
    int balance = 0;
    for (Line rest = line_unindented(line); !line_is_blank(rest);) {
        gunichar character = line_take(&rest);
        const Glyph *glyph = painter_glyph(painter, character);
        bool is_known = glyph || character == ' ' || character == '\t' ||
                        (is_walled && !painter->as_1_0 && character < PAINTER_ASCII &&
                         strchr(LEGEND_DOOR_LETTERS, (int)character));
        balance += is_known ? 1 : -1;
        rock |= glyph == rock_glyph;
    }
    bool row = balance > 0 || (is_walled && strcmp(painter->legend.rock, DRAWING_ROCK) != 0);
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

bool find_typed(const Painter *painter, Line *cursor, Drawing *grid)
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

// In prose the two commonest characters make up about a third of a line.
bool row_is_repetitive(Line line)
{
    enum { SAMPLE = 256 };
    int counts[PAINTER_ASCII] = {0};
    int length = 0;
    int commonest = 0;
    int second = 1;
    for (line = line_unindented(line); !line_is_blank(line) && length < SAMPLE; length++) {
        int slot = (int)(line_take(&line) % PAINTER_ASCII);
        if (++counts[slot] > counts[commonest]) {
            second = commonest;
            commonest = slot;
        } else if (slot != commonest && counts[slot] > counts[second]) {
            second = slot;
        }
    }
    return length >= SMALLEST_SIDE && 5 * (counts[commonest] + counts[second]) >= 3 * length;
}

static bool has_character(Line line, gunichar character)
{
    line = line_unindented(line);
    return g_utf8_strchr(line.start, line.end - line.start, character);
}

// Tells a row from a title, its underline or a line of sizes, next to the row `known`.
static bool belongs_with(Line line, Line known)
{
    if (line_is_blank(line)) {
        return false;
    }
    bool begins_alike = has_character(known, g_utf8_get_char(line_unindented(line).start));
    if (line.end - line.start == known.end - known.start ||
        line_length(line) == line_length(known)) {
        bool is_framed = is_one_of(*line.start, "+|") && is_one_of(*known.start, "+|");
        return begins_alike || is_framed || row_is_repetitive(line);
    }
    int length = line_length(line);
    return begins_alike && row_is_repetitive(line) && 2 * length > line_length(known) &&
           2 * line_length(known) > length &&
           (!has_character(line, ' ') || has_character(known, ' '));
}

// The second row may be the first to have spaces, which are its floor.
static bool continues(Line last, Line line)
{
    return belongs_with(line, last) || (row_is_repetitive(line) && belongs_with(last, line));
}

bool find_characters(const Painter *painter, Line *cursor, Drawing *grid)
{
    (void)painter;
    while (line_next_filled(cursor)) {
        if (!row_is_repetitive(*cursor)) {
            continue;
        }
        *grid = (Drawing){*cursor, 1};
        int repetitive = 1;
        for (Line line = *cursor;
             grid->line_count < DRAWING_TOO_LONG && line_next(&line) && continues(*cursor, line);
             *cursor = line) {
            grid->line_count++;
            repetitive += row_is_repetitive(line);
        }
        bool is_binary = cursor->start + strspn(cursor->start, "01") == cursor->end;
        if (grid->line_count >= (is_binary ? 2 : SMALLEST_SIDE) &&
            2 * repetitive > grid->line_count) {
            return true;
        }
    }
    return false;
}
