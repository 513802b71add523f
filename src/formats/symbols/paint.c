#include "formats/symbols/paint.h"

#include "dungeon/finish/facing.h"
#include "dungeon/finish/start.h"

#define COMPASS "NESW"

static bool is_symbol(const Sheet *sheet, int x, int y, char symbol)
{
    return *sheet_symbol(sheet, sheet_at(sheet, x, y))->text == symbol;
}

static int count_beside(const Sheet *sheet, Point at, Direction way, char symbol)
{
    Point step = direction_offset(way);
    return is_symbol(sheet, at.x + step.x, at.y + step.y, symbol) +
           is_symbol(sheet, at.x - step.x, at.y - step.y, symbol);
}

static bool is_open_door(const Sheet *sheet, Point at)
{
    int bars_in_line = count_beside(sheet, at, SOUTH, '|');
    int dashes_in_line = count_beside(sheet, at, EAST, '-');
    if (is_symbol(sheet, at.x, at.y, '|')) {
        return bars_in_line == 0 && dashes_in_line == 2;
    }
    return is_symbol(sheet, at.x, at.y, '-') && bars_in_line > 0 &&
           dashes_in_line + count_beside(sheet, at, EAST, '|') == 0;
}

static bool is_jamb(const Level *level, Point at, Direction way)
{
    Cell cell = level_cell(level, point_step(at, way));
    return cell.floor == FLOOR_ROCK || cell.door != SIDE_OPEN;
}

// Other programs use the same letters for players, bats and the like.
static void warn_of_stray_door(const Sheet *sheet, const Painter *painter)
{
    bool has_letters = false;
    for (const char *letter = LEGEND_DOOR_LETTERS; *letter; letter++) {
        has_letters |= sheet_symbol(sheet, sheet->ascii[(int)*letter])->glyph == *letter;
    }
    const Level *level = painter->level;
    for (int y = 0; has_letters && y < sheet->height; y++) {
        for (Point at = {0, y}; at.x < sheet->width; at.x++) {
            char glyph = sheet_symbol(sheet, sheet_at(sheet, at.x, y))->glyph;
            if (strchr(LEGEND_DOOR_LETTERS, glyph) &&
                !(is_jamb(level, at, NORTH) && is_jamb(level, at, SOUTH)) &&
                !(is_jamb(level, at, EAST) && is_jamb(level, at, WEST))) {
                dungeon_warn(painter->dungeon,
                             "\"%c\" at %d,%d was read as a door (%s), though it is in no doorway; "
                             "\"@\" marks the start",
                             glyph, at.x, y, SIDE_TRAITS[level_cell(level, at).door].name);
                return;
            }
        }
    }
}

bool sheet_paint(const Sheet *sheet, const SymbolLegend *legend, Painter *painter, int line,
                 GError **error)
{
    if (!painter_begin(painter, sheet->width, sheet->height, line, error)) {
        return false;
    }
    Level *level = painter->level;
    const SheetSymbol *symbols = sheet_symbol(sheet, 0);
    for (int y = 0; y < sheet->height; y++) {
        const guint16 *row = &sheet->cells[level_index(level, (Point){0, y})];
        Cell *cells = level_edit(level, (Point){0, y});
        for (int x = 0, width = sheet->width; x < width; x++) {
            char character = symbols[row[x]].glyph;
            const Glyph *glyph = painter->ascii[(int)character];
            cells[x] = glyph->cell;
            if (glyph->is_start) {
                painter_mark(painter, (Point){x, y}, (gunichar)character, line, NULL);
            }
        }
        for (Point at = {0, y}; legend->has_open_doors && at.x < sheet->width; at.x++) {
            if (is_open_door(sheet, at)) {
                painter_mark(painter, at, '+', line, NULL);
            }
        }
    }
    if (legend->has_compass && level->has_start) {
        const char *letter = symbols[sheet_at(sheet, level->start.x, level->start.y)].text;
        level->start_facing = (Direction)(strchr(COMPASS, *letter) - COMPASS);
        level->has_facing = true;
    }
    painter_end(painter);
    if (legend->has_door_letters) {
        warn_of_stray_door(sheet, painter);
    }
    facing_guess_all(level);
    return true;
}

// How well the floor would hang together if the two commonest symbols changed places.
static double share_if_swapped(const Sheet *sheet, const Meaning *meaning)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, sheet->width, sheet->height, NULL);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        bool is_rock = sheet->cells[i] == meaning->floor || sheet->cells[i] == SHEET_OUTSIDE;
        level->cells[i].floor = is_rock ? FLOOR_ROCK : FLOOR_PLAIN;
    }
    return level_largest_share(level);
}

// Puzzles in which 1 is the path run from the first cell to the last.
static bool rock_is_at_both_ends(const Sheet *sheet, const Meaning *meaning)
{
    return sheet_at(sheet, 0, 0) == meaning->rock &&
           sheet_at(sheet, sheet->width - 1, sheet->height - 1) == meaning->rock;
}

bool sheet_check_guess(const Sheet *sheet, const Meaning *meaning, const Painter *painter, int line,
                       GError **error)
{
    if (!meaning->floor) {
        return true;
    }
    const char *rock = sheet_symbol(sheet, meaning->rock)->text;
    const char *floor = sheet_symbol(sheet, meaning->floor)->text;
    double share = level_largest_share(painter->level);
    if (meaning->is_inverted) {
        dungeon_warn(painter->dungeon, "\"0\" was read as wall, as the text beside the grid says; "
                                       "--walls 1 reads it the other way");
    } else if (share < 0.5 && meaning->is_enclosed && strcmp(rock, "1") == 0) {
        dungeon_warn(painter->dungeon,
                     "with \"%s\" as wall, most of the floor cannot be reached; --walls names "
                     "other symbols",
                     rock);
    } else if (share < 0.5) {
        return error_set(error, ERROR_WALLS,
                         "%s:%d: with \"%s\" as wall, most of the floor cannot be reached",
                         painter->path, line, rock);
    } else if (!meaning->is_enclosed && strcmp(floor, "0") == 0) {
        double swapped = share_if_swapped(sheet, meaning);
        bool is_as_good = meaning->rock_is_inside && swapped >= 0.95 &&
                          (swapped > share || meaning->border_is_clear);
        if (is_as_good || (share < 1 && swapped > 0.5 && rock_is_at_both_ends(sheet, meaning))) {
            return error_set(error, ERROR_WALLS, "%s:%d: either \"%s\" or \"%s\" could be wall",
                             painter->path, line, rock, floor);
        }
    }
    return true;
}
