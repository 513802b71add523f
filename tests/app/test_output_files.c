// No command destroys a file that it was not told to, or goes on after it is told to stop.
#include "support/testing.h"

#include <stdio.h>

#include "platform/file.h"

static const char MAP[] = "#####\n#@.E#\n#####\n";
static const char WORK[] = "An evening's work\n";

static bool holds_work(const char *path)
{
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    return g_strcmp0(text, WORK) == 0;
}

static void only_force_replaces_someones_file(void **state)
{
    (void)state;
    const char *map = scratch_file("map.txt", MAP);
    const struct {
        const char *name;
        const char *words[5];
        bool replaces_its_own;
    } cases[] = {
        {"mine.dungeon", {"generate", "--seed=2", "--size=9x9", "--out"}, false},
        {"mine.dungeon", {"convert", map, "--format=text", "--out"}, false},
        {"mine.txt", {"replay", map, "--moves=w", "--record"}, false},
        {"mine.png", {"shot", map, "--size=8x8", "--out"}, true},
        {"mine.png", {"map", map, "--reveal", "--out"}, true},
        {"mine.svg", {"map", map, "--reveal", "--out"}, true},
        {"mine.pdf", {"map", map, "--reveal", "--out"}, true},
        {"mine.csv", {"bench", "--frames=0", "--steps=5", "--csv"}, true},
        {"mine.svg", {"bench", "--frames=0", "--steps=5", "--plot"}, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *words = cases[i].words;
        const char *path = scratch_file(cases[i].name, WORK);
        g_auto(Run) refused = run_program(words[0], words[1], words[2], words[3], path);
        assert_int_equal(refused.status, 1);
        assert_contains(refused.err, "--force");
        assert_true(holds_work(path));
        g_auto(Run) forced = run_program(words[0], words[1], words[2], words[3], path, "--force");
        assert_int_equal(forced.status, 0);
        assert_false(holds_work(path));
        g_auto(Run) again = run_program(words[0], words[1], words[2], words[3], path);
        assert_int_equal(again.status, !cases[i].replaces_its_own);
    }
    g_auto(Run) window = run_program(map, "--record", scratch_file("old.txt", WORK));
    assert_contains(window.err, "--force");
}

static void a_name_that_promises_another_format_is_refused(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"a.tmx",  "a.GLB", "a.json",       "a.png",  "a.gz",
                                        "a.yaml", "a.7z",  "a.dungeon.xz", "a.moves"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_auto(Run) run = run_program("convert", scratch_file("map.txt", MAP), "--out",
                                      scratch_path(NAMES[i]), "--force");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "name it .dungeon");
        assert_false(g_file_test(scratch_path(NAMES[i]), G_FILE_TEST_EXISTS));
    }
}

static void a_recording_takes_only_a_name_that_suits_it(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int status;
    } CASES[] = {{"r.png", 2}, {"r.dungeon", 2}, {"r.lurd", 2}, {"r.moves", 0},
                 {"r.txt", 0}, {"r.2", 0},       {"r", 0},      {"tmp.Xk3j9aB2qL", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *path = scratch_path(CASES[i].name);
        g_auto(Run) run =
            run_program("replay", scratch_file("map.txt", MAP), "--moves=w", "--record", path);
        assert_int_equal(run.status, CASES[i].status);
        assert_int_equal(g_file_test(path, G_FILE_TEST_EXISTS), CASES[i].status == 0);
    }
}

static void a_picture_does_not_replace_a_png_from_elsewhere(void **state)
{
    (void)state;
    size_t size = 0;
    g_autofree char *maze =
        file_read(SOURCE_DIR "/tests/fixtures/png/maze.png", MEBIBYTE, &size, NULL);
    const char *path = scratch_path("maze.png");
    assert_true(file_write(path, maze, size, NULL));
    static const char *const COMMANDS[] = {"map", "shot"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_auto(Run) run = run_program(COMMANDS[i], scratch_file("map.txt", MAP), "--out", path);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "--force");
        size_t kept_size = 0;
        g_autofree char *kept = file_read(path, MEBIBYTE, &kept_size, NULL);
        assert_int_equal(kept_size, size);
        assert_memory_equal(kept, maze, size);
    }
}

static void every_command_refuses_a_ninth_theme(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new("dungeon 2\n");
    for (int i = 1; i <= 9; i++) {
        g_string_append_printf(text, "level: %d\ntheme: t%d\n@.\n", i, i);
        g_auto(Run) run = run_program("info", scratch_file("themes.dungeon", text->str));
        assert_int_equal(run.status, i == 9);
    }
    g_auto(Run) shot = run_program("shot", scratch_path("themes.dungeon"), "--theme=crypt", "--out",
                                   scratch_path("t.png"));
    assert_contains(shot.err, "level 9 is past the limit of 8 themes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_force_replaces_someones_file),
        cmocka_unit_test(a_name_that_promises_another_format_is_refused),
        cmocka_unit_test(a_recording_takes_only_a_name_that_suits_it),
        cmocka_unit_test(a_picture_does_not_replace_a_png_from_elsewhere),
        cmocka_unit_test(every_command_refuses_a_ninth_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
