// One Sokoban board: its rows, whether they make a puzzle, and the level that they make.
#pragma once

#include "dungeon/dungeon.h"
#include "formats/grid/line.h"

typedef struct Board {
    int line;       // the first, in the file
    GString *cells; // the rows, expanded, one after another
    GArray *rows;   // guint: where each row begins in `cells`, and then where the last ends
    int width;
    size_t budget; // the characters that the file's counts may still expand to
} Board;

Board board_new(void);
void board_clear(Board *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

// Empties it, for a board that begins at a line.
void board_restart(Board *board, int line);

static inline int board_height(const Board *board)
{
    return (int)board->rows->len - 1;
}

// Whether a line has only the characters of a board, and some wall.
bool board_is_row(Line line);

// Fails only past a limit, or on a count or bracket that is wrong. Messages name no file.
bool board_add_line(Board *board, Line line, GError **error);

// Whether it has anything but walls and floor; a rule or a frame in a comment does not.
bool board_has_pieces(const Board *board);

// Checks that it is a puzzle, and marks its inside. On failure, `row` is where the fault lies.
bool board_check(Board *board, int *row, GError **error);

// The board must have passed the check.
Level *board_add_level(const Board *board, Dungeon *dungeon, GError **error);
