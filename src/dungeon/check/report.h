// The list of problems found by check_dungeon.
#pragma once

#include "dungeon/dungeon.h"

enum { CHECK_MAX_PROBLEMS = 1000 };

typedef struct Problem {
    Place place;
    char *message;
    GArray *moves; // RouteMove, that show the problem; NULL for most
    Place start;   // of those
} Problem;

typedef struct Report {
    GArray *problems;  // Problem, by level and then in row order
    size_t unlisted;   // problems beyond CHECK_MAX_PROBLEMS
    GArray *undecided; // Problem, in the same order: cases that the search could not settle
    size_t undecided_unlisted;
} Report;

Report report_new(void);
void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

void report_add(Report *report, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void report_add_undecided(Report *report, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Takes the moves.
void report_add_with_moves(Report *report, Place place, const char *message, Place start,
                           GArray *moves);

// Moves the problems from the `first` on to the undecided, each with `doubt` after its message.
void report_doubt(Report *report, guint first, const char *doubt);

// By level, and then in row order.
void report_sort(Report *report);
