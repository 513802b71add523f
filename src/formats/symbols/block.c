#include "formats/symbols/block.h"

#include "base/text.h"

// Their own marks tell these, so the first that is found wins.
static const GridLayout GAMES[] = {
    {find_nethack_map, line_next, .dialect = DIALECT_NETHACK, .name_key = "MAZE:"},
    {find_vault, next_vault_row, .dialect = DIALECT_ANGBAND, .name_key = "name:"},
    {find_cub3d, line_next, .dialect = DIALECT_CUB3D},
    {find_nethack_screen, line_next, .dialect = DIALECT_NETHACK_SCREEN},
};

// A later one may see the punctuation of an earlier as cells, so it has to be much the taller.
static const GridLayout OTHERS[] = {
    {find_named_array, next_array_row, .split = split_of_array},
    {find_array, next_array_row, .split = split_of_array},
    {find_flat_array, next_flat_row, .split = split_of_values},
    {find_bare_rows, next_array_row, .split = split_of_array},
    {find_values, next_values, .split = split_of_values},
    {find_characters, .next_row = line_next},
};

static const GridLayout TYPED = {find_typed, line_next, .dialect = DIALECT_TYPED};

static Painter typed_painter(const Source *source, Dungeon *dungeon, const char *rock)
{
    Painter painter = painter_for(source->path, dungeon, (Legend){LEGEND_TYPED_CELLS, rock});
    painter.as_1_0 = source->as_1_0;
    return painter;
}

Painter block_painter(const Source *source, Dungeon *dungeon)
{
    bool has_walls = source->walls && g_utf8_validate(source->walls, -1, NULL);
    return typed_painter(source, dungeon, has_walls ? source->walls : DRAWING_ROCK);
}

static bool find_longest(const Painter *painter, const char *text, const GridLayout *layout,
                         Block *block)
{
    *block = (Block){.layout = layout};
    Line cursor = line_before(text);
    bool found = layout->name_key
                     ? layout->find(painter, &cursor, &block->drawing)
                     : drawing_find_longest(painter, text, layout->find, &block->drawing);
    if (!found) {
        block->drawing.line_count = 0;
    } else if (layout->split) {
        block->split = layout->split(block->drawing.first);
    }
    return found;
}

bool block_find_typed(const Source *source, Dungeon *dungeon, Block *block)
{
    Painter painter = block_painter(source, dungeon);
    bool found = find_longest(&painter, source->text, &TYPED, block);
    block->is_literal = true;
    return found;
}

static int common_indent(Block block)
{
    int indent = G_MAXINT;
    Line row = block.drawing.first;
    for (int y = 0; y < block.drawing.line_count; y++, block.layout->next_row(&row)) {
        indent = MIN(indent, (int)MIN(strspn(row.start, " "), (size_t)(row.end - row.start)));
    }
    return indent;
}

bool block_is_spaced_out(Block block)
{
    int indent = common_indent(block);
    Line row = block.drawing.first;
    for (int y = 0; y < block.drawing.line_count; y++, block.layout->next_row(&row)) {
        Line rest = row;
        for (rest.start += indent; !line_is_blank(rest);) {
            line_take(&rest);
            if (line_take(&rest) != ' ') {
                return false;
            }
        }
    }
    return line_length(line_unindented(block.drawing.first)) > 3;
}

Dialect block_dialect_of_path(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".cub")   ? DIALECT_CUB3D
           : g_str_has_suffix(lower, ".ber") ? DIALECT_SO_LONG
                                             : DIALECT_ANY;
}

// Whether each row begins with its number.
static bool has_row_numbers(Block block)
{
    enum { FEWEST_ROWS = 3 };
    Line row = block.drawing.first;
    int first = 0;
    for (int y = 0; y < block.drawing.line_count; y++, block.layout->next_row(&row)) {
        Line rest = row;
        Field field;
        int number = 0;
        if (!field_take(&rest, block.split, &field) ||
            !text_to_int(field.text, y, y + 1, &number) || (y > 0 && number != first + y)) {
            return false;
        }
        first = number - y;
    }
    return block.drawing.line_count >= FEWEST_ROWS;
}

static int last_line(Block block)
{
    return block.drawing.first.number + block.drawing.line_count - 1;
}

// A typed map may have a title with a rule under it, or a table of other data beside it.
static bool beats_typed(const Source *source, Block other, Block typed)
{
    enum { WIDEST_TABLE = 10 }; // in characters
    int height = other.drawing.line_count;
    int typed_height = typed.drawing.line_count;
    Line first = other.drawing.first;
    if (typed_height == 0) {
        return height > 0;
    }
    if (first.number > last_line(typed) || typed.drawing.first.number > last_line(other)) {
        return height > 2 * typed_height && line_length(first) > WIDEST_TABLE;
    }
    if (other.layout->split || block_dialect_of_path(source->path) != DIALECT_ANY) {
        return height >= typed_height;
    }
    bool is_rule = first.number < typed.drawing.first.number && strchr("-=", *first.start);
    if (source->walls) {
        return height - is_rule > typed_height;
    }
    // Where its floor is an unknown character, only some rows of a map look typed.
    bool is_rock = *first.start == '#' || g_str_has_prefix(first.start, "█");
    return height > (is_rock ? typed_height + 1 : 2 * typed_height);
}

static bool is_bracketed(const GridLayout *layout)
{
    return layout->find == find_named_array || layout->find == find_array ||
           layout->find == find_flat_array;
}

static Block find_other(const Painter *painter, const char *text)
{
    Block best = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
        Block block;
        if (find_longest(painter, text, &OTHERS[i], &block) &&
            block.drawing.line_count > 2 * best.drawing.line_count) {
            best = block;
        }
        // Brackets around the whole of it leave no doubt.
        if (best.layout && is_bracketed(best.layout)) {
            break;
        }
    }
    return best;
}

bool block_find(const Source *source, Dungeon *dungeon, Block *block, bool *is_typed)
{
    Painter painter = block_painter(source, NULL);
    *is_typed = false;
    bool is_game = false;
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES) && !is_game; i++) {
        is_game = find_longest(&painter, source->text, &GAMES[i], block);
    }
    if (!is_game) {
        Block typed;
        find_longest(&painter, source->text, &TYPED, &typed);
        Block other = find_other(&painter, source->text);
        *is_typed = !beats_typed(source, other, typed);
        *block = *is_typed ? typed : other;
        // --walls may name so little of a typed map that its rows are no longer told by that.
        Painter plain = typed_painter(source, NULL, DRAWING_ROCK);
        if (source->walls && find_longest(&plain, source->text, &TYPED, &other) &&
            other.drawing.line_count > block->drawing.line_count + 1) {
            *block = other;
            *is_typed = false;
            painter = plain;
        }
    }
    if (block->drawing.line_count == 0) {
        return false;
    }
    if (dungeon) {
        painter.dungeon = dungeon;
        find_longest(&painter, source->text, block->layout, block);
    }
    if (!is_game && block->split == SPLIT_CHARACTERS && block_is_spaced_out(*block)) {
        block->split = SPLIT_ALTERNATE;
        *is_typed = false;
    }
    if (block->split == SPLIT_ALTERNATE || block->layout->dialect == DIALECT_NETHACK_SCREEN) {
        block->indent = common_indent(*block);
    } else if (!split_is_by_character(block->split)) {
        block->indent = has_row_numbers(*block);
    }
    return true;
}
