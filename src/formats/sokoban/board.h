// One Sokoban board: parses its rows, validates the puzzle and converts it to a level.
#pragma once

#include "dungeon/dungeon.h"
#include "formats/grid/line.h"

typedef struct Board {
    int line;       // line number of the first row
    GString *cells; // the expanded rows, concatenated
    GArray *rows;   // guint: each row's offset in `cells`, then the end offset
    int width;
    size_t budget; // characters left before the file's run-length expansion limit
} Board;

Board board_new(void);
void board_clear(Board *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

// Resets the board for a new one that starts at `line`.
void board_restart(Board *board, int line);

static inline int board_height(const Board *board)
{
    return (int)board->rows->len - 1;
}

// Whether a line has only board characters, including at least one wall.
bool board_is_row(Line line);

// Fails only on a limit or a malformed count or bracket. Messages do not include the file name.
bool board_add_line(Board *board, Line line, GError **error);

// Whether it has a player, crate or goal. This rules out decorative lines and boxes in comments.
bool board_has_pieces(const Board *board);

// Validates the puzzle and marks its interior. On failure, `row` is the row of the fault.
bool board_check(Board *board, int *row, GError **error);

// The board must have passed board_check.
Level *board_add_level(const Board *board, Dungeon *dungeon, GError **error);
