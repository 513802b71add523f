#include "formats/symbols/meaning.h"

#include "base/text.h"
#include "formats/symbols/spaces.h"

#define SHADES "▒▓█"
#define FRAME "+-|"
#define LIGHT_SHADE "░"

// How much of the border and of the whole grid each symbol makes up.
typedef struct Shares {
    const Sheet *sheet;
    int *border_cells;
    int border_total;
    size_t total;
} Shares;

static double border_share(const Shares *shares, guint symbol)
{
    return (double)shares->border_cells[symbol] / MAX(shares->border_total, 1);
}

static double share(const Shares *shares, guint symbol)
{
    return (double)sheet_symbol(shares->sheet, symbol)->cells / (double)MAX(shares->total, 1);
}

// The border is the first and last rows, and the ends of the others.
static void measure_shares(Shares *shares)
{
    const Sheet *sheet = shares->sheet;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            guint16 symbol = sheet_at(sheet, x, y);
            bool is_border = symbol && (y == 0 || y == sheet->height - 1 ||
                                        !sheet_at(sheet, x - 1, y) || !sheet_at(sheet, x + 1, y));
            shares->border_cells[symbol] += is_border;
            shares->border_total += is_border;
            shares->total += symbol != SHEET_OUTSIDE;
        }
    }
}

static bool is_in(const char *text, const char *characters)
{
    return *text && !*g_utf8_next_char(text) && strstr(characters, text);
}

static Dialect dialect_of(const char *path, const Sheet *sheet)
{
    if (sheet->ascii['1'] && block_dialect_of_path(path) != DIALECT_ANY) {
        return block_dialect_of_path(path);
    }
    if (sheet->ascii['1'] && sheet->ascii['P'] && sheet->ascii['C'] && sheet->ascii['E']) {
        return DIALECT_SO_LONG;
    }
    size_t ones = sheet_symbol(sheet, sheet->ascii['1'])->cells;
    size_t hashes = sheet_symbol(sheet, sheet->ascii['#'])->cells;
    if (sheet->ascii['0'] && ones > hashes) {
        return DIALECT_NUMBERS;
    }
    return hashes > 0 ? DIALECT_TYPED : DIALECT_UNKNOWN;
}

// Of the symbols that are not `except` or one of the characters.
static guint16 commonest(const Shares *shares, double (*measure)(const Shares *, guint),
                         guint16 except, const char *characters)
{
    guint16 best = SHEET_OUTSIDE;
    for (guint i = 1; i < shares->sheet->symbols->len; i++) {
        if (i != except && !is_in(sheet_symbol(shares->sheet, i)->text, characters) &&
            (!best || measure(shares, i) > measure(shares, best))) {
            best = (guint16)i;
        }
    }
    return best;
}

// Whether the symbol is a stroke of walls that are drawn as in +--+.
static bool is_frame(const Meaning *meaning, const Sheet *sheet, const char *text)
{
    return sheet->ascii['-'] && sheet->ascii['|'] &&
           is_in(sheet_symbol(sheet, meaning->rock)->text, FRAME) && is_in(text, FRAME);
}

// A start or a goal stands alone. Raycasters number their walls by texture, and those form lines.
static bool has_lines_of_other_numbers(const Sheet *sheet)
{
    size_t pairs = 0;
    for (int y = 0; sheet->symbols->len > 3 && y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            guint16 symbol = sheet_at(sheet, x, y);
            pairs += symbol != sheet->ascii['0'] && symbol != sheet->ascii['1'] &&
                     g_ascii_isdigit(*sheet_symbol(sheet, symbol)->text) &&
                     (sheet_at(sheet, x + 1, y) == symbol || sheet_at(sheet, x, y + 1) == symbol);
        }
    }
    return pairs > 1;
}

// Looks near the top of the file for words such as "1 = open" or "0 is a wall".
static bool says(const char *text, char open, char wall)
{
    enum { REACH = 4096 };
#define MEANS                                                                                      \
    "'?s? *(?:[-=:>]+|is|are|means|for|marks|denotes|represents|indicates) *(?:an? |the )?"
    g_autofree char *pattern =
        g_strdup_printf("\\b(?:%c" MEANS "(?:open|path|free|floor|walkable|passable|passage)|"
                        "%c" MEANS "(?:wall|block|obstacle))",
                        open, wall);
    g_autofree char *top = g_strndup(text, REACH);
    return g_regex_match_simple(pattern, top, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void guess_unknown(Meaning *meaning, const Shares *shares)
{
    const Sheet *sheet = shares->sheet;
    guint16 shade = SHEET_OUTSIDE;
    for (guint i = 1; i < sheet->symbols->len; i++) {
        shade = is_in(sheet_symbol(sheet, i)->text, SHADES) ? (guint16)i : shade;
    }
    meaning->rock = shade ? shade : commonest(shares, border_share, 0, ". ");
    meaning->floor = commonest(shares, share, meaning->rock,
                               is_frame(meaning, sheet, "-") ? SHADES FRAME : SHADES);
    guint16 third = SHEET_OUTSIDE;
    for (guint i = 1; i < sheet->symbols->len; i++) {
        if (i != meaning->rock && i != meaning->floor &&
            !is_frame(meaning, sheet, sheet_symbol(sheet, i)->text) &&
            !is_in(sheet_symbol(sheet, i)->text, SHADES LIGHT_SHADE ". ") &&
            share(shares, i) > share(shares, third)) {
            third = (guint16)i;
        }
    }
    const char *floor = sheet_symbol(sheet, meaning->floor)->text;
    bool floor_is_plain = is_in(floor, ". ") || (shade && is_in(floor, LIGHT_SHADE));
    if (!meaning->rock || !meaning->floor) {
        meaning->doubt = "the grid does not have both walls and floor";
    } else if (!shade && !floor_is_plain && border_share(shares, meaning->rock) < 0.7) {
        meaning->doubt = "no one symbol makes up the border, so any could be wall";
    } else if (sheet_symbol(sheet, third)->cells > 3 && share(shares, third) > 0.1) {
        meaning->doubt = "more than two symbols are common, and nothing says which are wall";
    }
}

static void guess(Meaning *meaning, Dialect dialect, const Sheet *sheet)
{
    g_autofree int *border_cells = g_new0(int, sheet->symbols->len);
    Shares shares = {sheet, .border_cells = border_cells};
    measure_shares(&shares);
    guint16 border = commonest(&shares, border_share, 0, "");
    if (dialect == DIALECT_UNKNOWN) {
        guess_unknown(meaning, &shares);
    } else {
        meaning->rock = sheet->ascii[dialect == DIALECT_NUMBERS ? '1' : '#'];
        meaning->floor = dialect == DIALECT_NUMBERS ? sheet->ascii['0'] : SHEET_OUTSIDE;
        if (meaning->is_inverted) {
            meaning->rock = sheet->ascii['0'];
            meaning->floor = sheet->ascii['1'];
        }
        if (border != meaning->rock && border != meaning->floor &&
            border_share(&shares, border) > 0.5 &&
            !is_in(sheet_symbol(sheet, border)->text, ". ")) {
            meaning->doubt = "the border is made of a symbol that would be floor";
        } else if (meaning->floor &&
                   share(&shares, meaning->rock) + share(&shares, meaning->floor) < 0.6) {
            meaning->doubt = "much of the grid is neither 0 nor 1";
        } else if (meaning->floor && has_lines_of_other_numbers(sheet)) {
            meaning->doubt = "numbers other than 0 and 1 form lines, and could be walls";
        }
    }
    meaning->is_enclosed = border_share(&shares, meaning->rock) >= 0.85;
    meaning->rock_is_inside = border_share(&shares, meaning->rock) < 0.5;
    meaning->border_is_clear = border_cells[meaning->rock] == 0;
}

Meaning meaning_choose(const Source *source, Block block, const Sheet *sheet)
{
    Dialect dialect = block.layout->dialect;
    bool is_told = dialect != DIALECT_ANY;
    dialect = is_told ? dialect : dialect_of(source->path, sheet);
    bool has_walls = source->walls && g_utf8_validate(source->walls, -1, NULL);
    Meaning meaning = {&LEGENDS[dialect],
                       has_walls ? source->walls : NULL,
                       .walls_is_list = !split_is_by_character(block.split),
                       .looked_up = 1,
                       .is_literal = block.is_literal,
                       .has_door_letters = LEGENDS[dialect].has_door_letters && !source->as_1_0,
                       .has_pellets = !source->as_1_0 && spaces_hold_pellets(sheet)};
    if (!is_told && !has_walls && !meaning.legend->is_game) {
        meaning.is_inverted = dialect == DIALECT_NUMBERS && says(source->text, '1', '0') &&
                              !says(source->text, '0', '1');
        guess(&meaning, dialect, sheet);
    }
    return meaning;
}

static bool is_listed(const char *text, const char *list)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++) {
        if (strcmp(g_strstrip(*item), strcmp(text, " ") == 0 ? MEANING_BLANK : text) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_rock(const Meaning *meaning, const Sheet *sheet, guint index)
{
    const char *text = sheet_symbol(sheet, index)->text;
    if (meaning->walls) {
        return meaning->walls_is_list ? is_listed(text, meaning->walls)
                                      : is_in(text, meaning->walls);
    }
    if (meaning->legend->rock && !meaning->is_inverted) {
        return is_in(text, meaning->legend->rock);
    }
    return index == meaning->rock || is_frame(meaning, sheet, text) ||
           (index != meaning->floor && is_in(text, SHADES LIGHT_SHADE));
}

static bool has_dots(const Meaning *meaning, const Sheet *sheet)
{
    bool spaces_are_floor = meaning->has_pellets && (!meaning->is_literal || meaning->walls);
    return sheet->ascii['.'] && !is_rock(meaning, sheet, sheet->ascii['.']) && !spaces_are_floor;
}

bool meaning_spaces_can_be_floor(const Meaning *meaning, const Sheet *sheet)
{
    return meaning->walls_is_list ||
           (!meaning->legend->is_game && (meaning->has_pellets || !has_dots(meaning, sheet)));
}

bool meaning_runs_from_a_to_b(const Meaning *meaning, const Sheet *sheet)
{
    return !meaning->legend->is_game && !has_dots(meaning, sheet) && !sheet->ascii['@'] &&
           !sheet->ascii['S'] && !sheet->ascii['C'] &&
           sheet_symbol(sheet, sheet->ascii['A'])->cells == 1 &&
           sheet_symbol(sheet, sheet->ascii['B'])->cells == 1;
}

// Returns 0 for a symbol that the legend lacks.
static char glyph_of(const Meaning *meaning, const Sheet *sheet, guint index)
{
    const SymbolLegend *legend = meaning->legend;
    const char *text = sheet_symbol(sheet, index)->text;
    if (is_rock(meaning, sheet, index)) {
        return '#';
    }
    if (is_in(text, " ")) {
        bool is_floor = meaning->walls
                            ? meaning_spaces_can_be_floor(meaning, sheet)
                            : legend->has_spaces_for_floor ||
                                  (legend->has_dots_for_floor && !has_dots(meaning, sheet));
        return is_floor ? '.' : '#';
    }
    if (index == meaning->floor) {
        return '.';
    }
    if (!meaning->is_literal && is_in(text, "AB") && meaning_runs_from_a_to_b(meaning, sheet)) {
        return *text == 'A' ? '@' : 'E';
    }
    if (is_in(text, legend->symbols)) {
        return legend->glyphs[strchr(legend->symbols, *text) - legend->symbols];
    }
    if (meaning->has_door_letters && has_dots(meaning, sheet) && is_in(text, LEGEND_DOOR_LETTERS)) {
        return *text;
    }
    return legend->has_inhabitants ? '.' : '\0';
}

void meaning_look_up(Meaning *meaning, Sheet *sheet, GString *unknown)
{
    enum { LONGEST_LIST = 160 };
    for (; meaning->looked_up < sheet->symbols->len; meaning->looked_up++) {
        SheetSymbol *symbol = sheet_symbol(sheet, meaning->looked_up);
        symbol->glyph = glyph_of(meaning, sheet, meaning->looked_up);
        if (!symbol->glyph && unknown->len < LONGEST_LIST) {
            gunichar first = g_utf8_get_char(symbol->text);
            g_autofree char *text = text_printable(symbol->text);
            if (g_unichar_isgraph(first)) {
                g_string_append_printf(unknown, " \"%s\"", text);
            } else {
                g_string_append_printf(unknown, " U+%04X", first);
            }
            g_string_append(unknown, unknown->len < LONGEST_LIST ? "" : " and maybe more");
        }
        symbol->glyph = (char)(symbol->glyph ? symbol->glyph : '.');
    }
}
