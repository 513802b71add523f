#include "support/testing.h"

#include <unistd.h>

#include "formats/format.h"
#include "support/quick_themes.h"
#include "timing/measure.h"

static void every_case_runs_on_a_small_input(void **state)
{
    (void)state;
    for (const Case *timed = CASES; timed->name; timed++) {
        assert_true(
            measure_case(timed, timed->count / 100, 1, PROGRAM, quick_theme_flat()).succeeded);
    }
}

static void a_command_that_fails_is_not_counted(void **state)
{
    (void)state;
    const Case missing = {"missing", NULL, 1, "cells", .command = "info map"};
    assert_false(measure_case(&missing, 1, 1, PROGRAM, NULL).succeeded);
}

// Detection falls back on the text reader, which would then be timed under another's name.
static void each_input_is_read_by_the_reader_that_its_case_names(void **state)
{
    (void)state;
    assert_int_equal(chdir(scratch_path("")), 0);
    for (const Case *timed = CASES; timed->name; timed++) {
        if (g_str_has_prefix(timed->name, "read ") && timed->write_input != input_blank_lines) {
            timed->write_input(timed->count / 100, 1);
            g_autoptr(Dungeon) dungeon = format_load(INPUT_MAP, (LoadOptions){0}, NULL);
            assert_non_null(dungeon);
            assert_contains(timed->name, dungeon->format);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_runs_on_a_small_input),
        cmocka_unit_test(a_command_that_fails_is_not_counted),
        cmocka_unit_test(each_input_is_read_by_the_reader_that_its_case_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
