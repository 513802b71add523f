// info, convert and generate, as a user runs them.

#include "platform/file.h"
#include "support/system.h"
#include "support/testing.h"

#define GATEHOUSE SOURCE_DIR "/tests/fixtures/dungeon/gatehouse.dungeon"

static const char *const MAP = "#####\n#@+k#\n#####\n";

static void assert_fails(Run run, int status, const char *cause)
{
    assert_int_equal(run.status, status);
    assert_contains(run.err, cause);
    run_clear(&run);
}

static void info_counts_each_level_and_starts_where_it_is_told(void **state)
{
    (void)state;
    const char *path = GATEHOUSE;
    g_autoptr(json_t) answer = ask_program("info", path, "--level", "2", "--at", "5,1,W");
    g_autoptr(json_t) first = json_loads(
        "{\"name\": \"Gatehouse\", \"width\": 3, \"height\": 2, \"floor_cells\": 6, \"doors\": 2,"
        " \"secret_doors\": 1, \"crates\": 0, \"goals\": 0, \"exits\": 0, \"notes\": 1,"
        " \"keys\": 0, \"plates\": 0, \"levers\": 0, \"buttons\": 0, \"keyholes\": 0,"
        " \"locks\": 0, \"wires\": 0, \"start\": {\"x\": 0, \"y\": 0, \"facing\": \"E\"}}",
        0, NULL);
    g_autoptr(json_t) start = json_pack("{si si ss}", "x", 5, "y", 1, "facing", "W");
    json_t *levels = json_object_get(answer, "levels");
    assert_true(json_equal(json_array_get(levels, 0), first));
    assert_true(json_equal(json_object_get(json_array_get(levels, 1), "start"), start));
    assert_string_equal(json_string_value(json_object_get(answer, "format")), "dungeon");
}

static void the_table_shows_warnings_and_no_control_characters(void **state)
{
    (void)state;
    const char *path = scratch_file("loud.dungeon",
                                    "dungeon 1\ntitle: \x1B[2J\nlevel: \\u001B%s\n@.\n9,9 note: x");
    g_auto(Run) run = run_program("info", path);
    assert_contains(run.out, "2x1");
    assert_contains(run.out, "%s\n");
    assert_contains(run.out, "Warning: line 5");
    assert_null(strchr(run.out, '\x1B'));
}

static void convert_writes_the_native_format_and_repeats_the_warnings(void **state)
{
    (void)state;
    const char *out = scratch_path("out.dungeon");
    g_auto(Run) run = run_program("convert", scratch_file("hall.txt", MAP), "--out", out);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "\"k\"");
    assert_file_holds(out, "dungeon 2\ntitle: hall\n\nlevel: Level 1\nfacing: east\n"
                           "#####\n#@D.#\n#####\n");
}

static void convert_overwrites_neither_its_input_nor_a_file_after_a_failure(void **state)
{
    (void)state;
    const char *path = scratch_file("mine.txt", MAP);
    const char *alias = scratch_path("alias.dungeon");
    system_link(path, alias);
    assert_fails(run_program("convert", path, "--out", alias), 1, "would overwrite");
    assert_fails(run_program("convert", scratch_file("empty.txt", ""), "--out", path, "--force"), 1,
                 "empty.txt:1: ");
    assert_file_holds(path, MAP);
}

static void generate_writes_a_map_that_passes_check(void **state)
{
    (void)state;
    const char *out = scratch_path("made.dungeon");
    g_auto(Run) made = run_program("generate", "--kind", "cave", "--size", "30x20", "--out", out);
    assert_int_equal(made.status, 0);
    g_auto(Run) checked = run_program("check", out);
    assert_int_equal(checked.status, 0);
    assert_fails(run_program("generate", "--kind", "forest", "--out", out, "--force"), 2,
                 "rooms|maze|cave|quest");
    assert_fails(run_program("generate", "--size", "9000x9", "--out", out, "--force"), 2,
                 "limit of 8192");
    assert_fails(run_program("generate", "--size", "1x1", "--out", out, "--force"), 2, "two cells");
}

static void too_many_themes_are_a_problem_for_check_and_an_error_elsewhere(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new("dungeon 1\n");
    for (int i = 1; i <= 9; i++) {
        g_string_append_printf(text, "level: L%d\ntheme: t%d\n@.\n", i, i);
    }
    const char *map = scratch_file("nine.dungeon", text->str);
    g_auto(Run) checked = run_program("check", map);
    assert_contains(checked.out, "level 9, cell 0,0: past the limit of 8 themes");
    assert_fails(run_program("info", map), 1, "level 9 is past the limit of 8 themes");
}

static void a_maps_themes_are_checked_and_follow_a_converted_copy(void **state)
{
    (void)state;
    const char *map = scratch_file(
        "themed.dungeon", "dungeon 1\ntheme: mine\nlevel: A\n@.\nlevel: B\ntheme: Sewer\n@.\n");
    g_auto(Run) lacking = run_program("check", map);
    assert_int_equal(lacking.status, 1);
    assert_contains(lacking.out, "mine: no such theme");
    assert_contains(lacking.out, "1 problem.");

    const char *copy = scratch_path("copies/copy.dungeon");
    assert_true(file_make_parents(copy, NULL) && file_make_parents(scratch_path("mine/x"), NULL));
    scratch_file("mine/theme.ini", "");
    g_auto(Run) converted = run_program("convert", map, "--out", copy);
    assert_int_equal(converted.status, 0);
    g_autofree char *text = file_read_text(copy, FILE_MAX_BYTES, NULL);
    assert_contains(text, "theme: ../mine\n");
    assert_contains(text, "theme: Sewer\n");
    g_auto(Run) checked = run_program("check", copy);
    assert_int_equal(checked.status, 0);
    assert_fails(run_program("shot", copy, "--out", scratch_path("view.JPG")), 2, "name it .png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(info_counts_each_level_and_starts_where_it_is_told),
        cmocka_unit_test(the_table_shows_warnings_and_no_control_characters),
        cmocka_unit_test(convert_writes_the_native_format_and_repeats_the_warnings),
        cmocka_unit_test(convert_overwrites_neither_its_input_nor_a_file_after_a_failure),
        cmocka_unit_test(generate_writes_a_map_that_passes_check),
        cmocka_unit_test(a_maps_themes_are_checked_and_follow_a_converted_copy),
        cmocka_unit_test(too_many_themes_are_a_problem_for_check_and_an_error_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
