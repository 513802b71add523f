// Reads a grid of symbols: finds it, splits it, and looks each symbol up in a legend. The format
// `text` is the one dialect of # and ., and `grid` is all of them.
#include "formats/readers.h"
#include "formats/symbols/impostor.h"
#include "formats/symbols/paint.h"
#include "formats/symbols/spaces.h"

// The grids of a file, one at a time.
typedef struct Grids {
    const Source *source;
    Block block;
    Line cursor; // before the current grid
    Sheet sheet;
    Meaning meaning;
    GString *unknown;
    size_t cells;   // in the grids so far
    int closed_row; // the first whose way out of the side was read as rock, or -1
} Grids;

static Grids grids_new(const Source *source, Block block)
{
    return (Grids){source,
                   block,
                   line_before(source->text),
                   sheet_new(),
                   .unknown = g_string_new(NULL),
                   .closed_row = -1};
}

static void grids_clear(Grids *grids)
{
    sheet_clear(&grids->sheet);
    g_string_free(grids->unknown, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grids, grids_clear)

static bool grids_split(Grids *grids, GError **error)
{
    if (!sheet_split(&grids->sheet, grids->block, grids->cells, grids->source->path, error)) {
        return false;
    }
    if (!grids->meaning.legend) {
        grids->meaning = meaning_choose(grids->source, grids->block, &grids->sheet);
    }
    meaning_look_up(&grids->meaning, &grids->sheet, grids->unknown);
    if (split_is_by_character(grids->block.split) && !grids->meaning.legend->is_game) {
        int row = spaces_find_entrances(&grids->sheet, !grids->block.is_literal);
        grids->closed_row = grids->block.is_literal ? row : -1;
    }
    grids->cells += (size_t)grids->sheet.width * (size_t)grids->sheet.height;
    return true;
}

static bool grids_next(Grids *grids)
{
    Block *block = &grids->block;
    if (!block->layout->name_key) {
        return false;
    }
    grids->cursor = block->drawing.first;
    for (int y = 1; y < block->drawing.line_count; y++) {
        line_next(&grids->cursor);
    }
    Line cursor = grids->cursor;
    return block->layout->find(NULL, &cursor, &block->drawing);
}

// From a line such as `name:Round` or `MAZE:"castle",random` since the last grid.
static char *find_name(const Grids *grids)
{
    const char *key = grids->block.layout->name_key;
    char *name = NULL;
    for (Line line = grids->cursor;
         key && line_next(&line) && line.number < grids->block.drawing.first.number;) {
        if (line_has_prefix(line, key)) {
            Line value = line;
            value.start += strlen(key);
            value = line_unindented(value);
            const char *closing =
                *value.start == '"' ? field_closing_quote(value.start, value.end) : NULL;
            g_free(name);
            name = line_copy(closing ? (Line){value.start + 1, .end = closing} : value);
        }
    }
    return name;
}

static void warn_of_cut_rows(const Source *source, Dungeon *dungeon, Drawing grid)
{
    Painter painter = block_painter(source, NULL);
    int before = grid.first.number - 1;
    int after = grid.first.number + grid.line_count;
    for (Line line = line_before(source->text); line_next_filled(&line) && line.number <= after;) {
        if ((line.number == before || line.number == after) &&
            typed_row_is_walled(&painter, line)) {
            dungeon_warn(dungeon,
                         "line %d was not taken for a row: most of its characters are unknown",
                         line.number);
        }
    }
}

// Where the fixed rules of `text` are probably not what the author meant.
static void warn_of_literal_reading(const Grids *grids, Dungeon *dungeon)
{
    if (grids->closed_row >= 0) {
        dungeon_warn(dungeon,
                     "spaces at the end of a row were read as rock, which closes a corridor on "
                     "line %d; --format grid reads them as floor",
                     grids->block.drawing.first.number + grids->closed_row);
    }
    if (grids->meaning.has_pellets && !grids->meaning.walls) {
        dungeon_warn(dungeon, "spaces were read as rock because the map has dots, which shuts each "
                              "dot in; --format grid reads both as floor");
    }
    if (meaning_runs_from_a_to_b(&grids->meaning, &grids->sheet)) {
        dungeon_warn(dungeon, "--format grid reads \"A\" as the start and \"B\" as the exit");
    }
}

static void add_warnings(const Grids *grids, Dungeon *dungeon)
{
    bool is_typed = grids->block.layout->dialect == DIALECT_TYPED;
    if (grids->unknown->len > 0) {
        dungeon_warn(dungeon, "unknown %s were read as floor:%s%s",
                     grids->meaning.walls_is_list ? "values" : "characters", grids->unknown->str,
                     grids->meaning.walls ? "" : "; --walls names all that are wall");
    }
    if (grids->sheet.short_line) {
        dungeon_warn(dungeon, "the row on line %d is short, and was filled with rock",
                     grids->sheet.short_line);
    }
    if (grids->meaning.legend->has_open_doors) {
        dungeon_warn(dungeon, "this was read as a NetHack screen, where # is a corridor; "
                              "--format text reads # as rock");
    }
    if (grids->block.is_literal) {
        warn_of_literal_reading(grids, dungeon);
    }
    if (is_typed) {
        warn_of_cut_rows(grids->source, dungeon, grids->block.drawing);
    }
    if (is_typed && grids->sheet.ascii['$']) {
        dungeon_warn(dungeon,
                     "if this is a Sokoban board, --format sokoban says what is wrong with it");
    }
}

static bool read_levels(const Source *source, Block block, Dungeon *dungeon, GError **error)
{
    g_auto(Grids) grids = grids_new(source, block);
    do {
        int line = grids.block.drawing.first.number;
        Painter painter = painter_for(source->path, dungeon,
                                      (Legend){LEGEND_TYPED_CELLS LEGEND_DOOR_LETTERS, "#"});
        if (!grids_split(&grids, error)) {
            return false;
        }
        if (grids.meaning.doubt) {
            return error_set(error, ERROR_WALLS, "%s:%d: %s", source->path, line,
                             grids.meaning.doubt);
        }
        if (!sheet_paint(&grids.sheet, grids.meaning.legend, &painter, line, error) ||
            !sheet_check_guess(&grids.sheet, &grids.meaning, &painter, line, error)) {
            return false;
        }
        painter.level->name = find_name(&grids);
    } while (grids_next(&grids));
    add_warnings(&grids, dungeon);
    return true;
}

// Returns each symbol's value for a layer.
static guint16 *add_options(const Grids *grids, WallChoices *choices)
{
    const Sheet *sheet = &grids->sheet;
    bool is_list = grids->meaning.walls_is_list;
    choices->noun = is_list ? "values" : "symbols";
    choices->separator = is_list ? "," : "";
    guint16 *values = g_new0(guint16, sheet->symbols->len);
    for (guint i = 1; i < sheet->symbols->len; i++) {
        const SheetSymbol *symbol = sheet_symbol(sheet, i);
        WallOption option = {.cells = symbol->cells, .is_wall = symbol->glyph == '#'};
        if (i != sheet->ascii[' ']) {
            option.token = g_strdup(symbol->text);
        } else if (is_list) {
            option.token = g_strdup(MEANING_BLANK);
        } else if (meaning_spaces_can_be_floor(&grids->meaning, sheet)) {
            option.token = g_strdup(" ");
            option.label = g_strdup("space");
        }
        values[i] = option.token ? wall_choices_add(choices, option) : 0;
    }
    return values;
}

static bool list_walls(const Source *source, Block block, WallChoices *choices, GError **error)
{
    g_auto(Grids) grids = grids_new(source, block);
    if (!grids_split(&grids, error)) {
        return false;
    }
    choices->width = grids.sheet.width;
    choices->height = grids.sheet.height;
    size_t count = grids.cells;
    g_autofree guint16 *symbols = g_steal_pointer(&grids.sheet.cells);
    while (grids_next(&grids)) {
        if (!grids_split(&grids, error)) {
            return false;
        }
    }
    g_autofree guint16 *values = add_options(&grids, choices);
    guint16 *layer = wall_choices_add_layer(choices);
    for (size_t i = 0; i < count; i++) {
        layer[i] = values[symbols[i]];
    }
    return true;
}

static bool find_text(const Source *source, Dungeon *dungeon, Block *block, GError **error)
{
    return block_find_typed(source, dungeon, block) ||
           error_at(error, source->path, 1,
                    "no grid found: a text map has two or more rows, with \"%s\" for rock "
                    "(--walls names other characters)",
                    block_painter(source, NULL).legend.rock);
}

bool text_map_recognizes(const Source *source)
{
    Painter painter = block_painter(source, NULL);
    Line cursor = line_before(source->text);
    Drawing grid;
    Block block;
    return find_typed(&painter, &cursor, &grid) &&
           (source->as_1_0 || grid.line_count > IMPOSTOR_MAX_ROWS ||
            (block_find_typed(source, NULL, &block) && !impostor_recognizes(source, block)));
}

bool text_map_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Block block;
    if (!find_text(source, dungeon, &block, error)) {
        return false;
    }
    if (block_is_spaced_out(block)) {
        dungeon_warn(dungeon, "every other column is a space, and was read as a cell; if those "
                              "only set the cells apart, use --format grid");
    }
    return read_levels(source, block, dungeon, error);
}

bool text_map_list_walls(const Source *source, WallChoices *choices, GError **error)
{
    Block block;
    return find_text(source, NULL, &block, error) && list_walls(source, block, choices, error);
}

static bool find_grid(const Source *source, Dungeon *dungeon, Block *block, GError **error)
{
    bool is_typed = false;
    return block_find(source, dungeon, block, &is_typed) ||
           error_at(
               error, source->path, 1,
               "no grid found: it has rows of characters, of separated values, or in brackets");
}

bool symbol_grid_recognizes(const Source *source)
{
    Block block;
    bool is_typed = false;
    return block_find(source, NULL, &block, &is_typed) && !is_typed &&
           !impostor_recognizes(source, block);
}

bool symbol_grid_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Block block;
    return find_grid(source, dungeon, &block, error) && read_levels(source, block, dungeon, error);
}

bool symbol_grid_list_walls(const Source *source, WallChoices *choices, GError **error)
{
    Block block;
    return find_grid(source, NULL, &block, error) && list_walls(source, block, choices, error);
}
