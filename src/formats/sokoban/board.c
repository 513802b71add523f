#include "formats/sokoban/board.h"

#include "base/run_length.h"
#include "dungeon/frontier.h"
#include "platform/file.h"

#define PIECES "@+$*."
// The SOK format's other spelling of the first four pieces.
#define LETTERS "pPbB"
#define FLOORS " -_"

// One line can hold a whole board; this fits 2000x2000.
enum { MAX_LINE_LENGTH = 1 << 22 };

// A flag bit set on the characters of cells that the player can reach.
enum { INSIDE = 0x80 };

Board board_new(void)
{
    return (Board){.cells = g_string_new(NULL),
                   .rows = g_array_new(FALSE, TRUE, sizeof(guint)),
                   .budget = FILE_MAX_BYTES};
}

void board_clear(Board *board)
{
    g_string_free(board->cells, TRUE);
    g_array_unref(board->rows);
}

void board_restart(Board *board, int line)
{
    board->line = line;
    board->width = 0;
    g_string_truncate(board->cells, 0);
    g_array_set_size(board->rows, 1);
}

bool board_is_row(Line line)
{
    bool has_wall = false;
    bool has_letter = false;
    int walls = 0;
    gunichar first = 0; // other than floor, counts and brackets
    gunichar last = 0;
    gunichar character = 0;
    for (int i = 0; i < MAX_LINE_LENGTH && !line_is_blank(line); i++) {
        character = line_take(&line);
        if (character > G_MAXINT8 ||
            !strchr("#" PIECES LETTERS FLOORS "0123456789()|", (int)character)) {
            return false;
        }
        has_wall |= character == '#' || character == '*';
        walls += character == '#' || character == '*' || character == 'B';
        has_letter |= g_ascii_isalpha(character);
        if (strchr("#" PIECES LETTERS, (int)character)) {
            first = first ? first : character;
            last = character;
        }
    }
    // Letters count only between walls or boxes on goals, since "#1b" and "B" are titles.
    if (has_letter) {
        has_wall = strchr("#*B", (int)first) && strchr("#*B", (int)last) && walls > 1;
    }
    return has_wall && !g_ascii_isdigit(character); // "#12" is a title
}

static bool add_row(Board *board, const char *row, size_t length, GError **error)
{
    while (length > 0 && row[length - 1] == ' ') {
        length--;
    }
    if (length > DUNGEON_MAX_SIDE || board_height(board) == DUNGEON_MAX_SIDE) {
        return error_set(error, ERROR_INPUT, "the board is past the limit of %d cells a side",
                         DUNGEON_MAX_SIDE);
    }
    guint end = (guint)g_string_append_len(board->cells, row, (gssize)length)->len;
    g_array_append_val(board->rows, end);
    board->width = MAX(board->width, (int)length);
    return true;
}

bool board_add_line(Board *board, Line line, GError **error)
{
    if (line.end - line.start > MAX_LINE_LENGTH) {
        return error_set(error, ERROR_INPUT, "the line is past the limit of %d characters",
                         MAX_LINE_LENGTH);
    }
    g_autofree char *text = g_malloc0((size_t)(line.end - line.start) + 1);
    for (char *at = text; !line_is_blank(line); at++) {
        gunichar character = line_take(&line);
        *at = (char)(character > G_MAXINT8 ? '?' : character);
        const char *letter = strchr(LETTERS, *at);
        if (letter) {
            *at = PIECES[letter - LETTERS];
        }
    }
    g_autofree char *rows = run_length_expand(text, MAX_LINE_LENGTH, error);
    if (!rows) {
        return false;
    }
    if (strlen(rows) > board->budget) {
        board->budget = 0;
        return error_set(error, ERROR_INPUT, "the boards expand past the limit of %zu MiB",
                         FILE_MAX_BYTES / MEBIBYTE);
    }
    board->budget -= strlen(rows);
    for (const char *row = rows; *row; row += *row == '|') {
        size_t length = strcspn(row, "|");
        if (!add_row(board, row, length, error)) {
            return false;
        }
        row += length;
    }
    return true;
}

bool board_has_pieces(const Board *board)
{
    return board_height(board) > 1 && strpbrk(board->cells->str, "@+$.");
}

// NULL beyond the end of a row.
static char *character_at(const Board *board, Point at)
{
    if (at.y < 0 || at.y >= board_height(board) || at.x < 0) {
        return NULL;
    }
    guint index = g_array_index(board->rows, guint, at.y) + (guint)at.x;
    return index < g_array_index(board->rows, guint, at.y + 1) ? &board->cells->str[index] : NULL;
}

// Marks the cells that the player can reach. If the fill leaks off the board, returns false with
// the leaking cell in `last`.
static bool flood(Board *board, Point player, const char *barriers, Point *last)
{
    for (size_t i = 0; i < board->cells->len; i++) {
        board->cells->str[i] &= ~INSIDE;
    }
    g_auto(Frontier) frontier = {0};
    for (frontier_start(&frontier, (Place){.at = player}); frontier_advance(&frontier);) {
        for (size_t i = 0; i < frontier.count; i++) {
            *last = frontier.layer[i].at;
            for (Direction way = NORTH; way <= WEST; way++) {
                Point next = point_step(*last, way);
                char *character = character_at(board, next);
                if (!character) {
                    return false;
                }
                if (!(*character & INSIDE) && !strchr(barriers, *character)) {
                    *character |= INSIDE;
                    frontier_add_if(&frontier, (Place){.at = next}, true);
                }
            }
        }
    }
    return true;
}

static bool is_player(int character)
{
    return character == '@' || character == '+';
}

static bool is_crate(int character)
{
    return character == '$' || character == '*';
}

static bool is_goal(int character)
{
    return character == '.' || character == '*' || character == '+';
}

bool board_check(Board *board, int *row, GError **error)
{
    int players = 0;
    int crates = 0;
    int goals = 0;
    Point player = {0, 0};
    for (Point at = {0, 0}; at.y < board_height(board); at.y++) {
        const char *character = NULL;
        for (at.x = 0; (character = character_at(board, at)); at.x++) {
            if (!strchr("#" PIECES FLOORS, *character)) {
                *row = at.y;
                return error_set(error, ERROR_INPUT,
                                 "column %d is none of # @ + $ * . - _ p P b B or a space",
                                 at.x + 1);
            }
            player = is_player(*character) ? at : player;
            players += is_player(*character);
            crates += is_crate(*character);
            goals += is_goal(*character);
        }
    }
    *row = 0;
    if (players != 1) {
        return error_set(error, ERROR_INPUT, "the board has %d players (@ or +), and needs one",
                         players);
    }
    if (crates != goals || crates == 0) {
        return error_set(error, ERROR_INPUT,
                         "the board needs as many crates as goals, and at least one; it has %d "
                         "and %d",
                         crates, goals);
    }
    // Some boards close their outer wall with crates that sit on goals and can never move.
    Point gap;
    if (flood(board, player, "#", &gap) || flood(board, player, "#*", &gap)) {
        return true;
    }
    *row = gap.y;
    return error_set(error, ERROR_INPUT, "the board is not enclosed: the wall is open at column %d",
                     gap.x + 1);
}

Level *board_add_level(const Board *board, Dungeon *dungeon, GError **error)
{
    Level *level = dungeon_add_level(dungeon, board->width, board_height(board), error);
    for (Point at = {0, 0}; level && at.y < level->height; at.y++) {
        const char *marked = NULL;
        for (at.x = 0; (marked = character_at(board, at)); at.x++) {
            int character = *marked & G_MAXINT8;
            if (*marked & INSIDE || strchr(PIECES, character)) {
                *level_edit(level, at) = (Cell){
                    .floor = FLOOR_PLAIN, .crate = is_crate(character), .goal = is_goal(character)};
            }
            if (is_player(character)) {
                level->start = at;
                level->has_start = true;
            }
        }
    }
    return level;
}
