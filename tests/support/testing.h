// What every test includes: cmocka, scratch files, small dungeons, and the program itself.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>
#include <math.h>

#include "dungeon/dungeon.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// Unlike cmocka's own, this fails on NaN.
#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double actual_ = (actual);                                                                 \
        if (!(fabs(actual_ - (expected)) <= (tolerance))) {                                        \
            fail_msg("%s is %g, not %g", #actual, actual_, (double)(expected));                    \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part))) {                                                             \
            fail_msg("\"%s\" is not in \"%s\"", (part), (text));                                   \
        }                                                                                          \
    } while (0)

// A path in a folder that is removed when the test program ends. The string lasts as long.
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *text);

void assert_file_holds(const char *path, const char *wanted);

// Removes a file, or a folder with all that it holds.
void scratch_remove(const char *name);

// Reads a map in any text format; the test fails if it is refused.
Dungeon *dungeon_from_text(const char *text);

typedef struct Run {
    int status;
    char *out;
    char *err;
} Run;

void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

// Runs any command, with no display, and with its XDG folders in the scratch folder.
Run run_command(const char *const *words);
#define run_words(...) run_command((const char *const[]){__VA_ARGS__, NULL})
#define run_program(...) run_words(PROGRAM, __VA_ARGS__)

// The JSON of a run, which must have succeeded. Clears the run.
json_t *run_answer(Run run);
#define ask_program(...) run_answer(run_program(__VA_ARGS__, "--json"))
