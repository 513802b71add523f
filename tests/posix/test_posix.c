// Links, modes, signals and XDG folders.
#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"
#include "platform/process.h"
#include "support/system.h"

static void writing_follows_a_link_and_keeps_the_mode(void **state)
{
    (void)state;
    const char *target = scratch_file("target", "old");
    const char *link = scratch_path("link");
    assert_int_equal(chmod(target, 0640), 0);
    assert_int_equal(symlink(target, link), 0);
    assert_true(file_write(link, "new", 3, NULL));
    assert_file_holds(target, "new");
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target, &status) == 0 && (status.st_mode & 0777) == 0640);
}

static void writing_through_a_dangling_link_makes_its_target(void **state)
{
    (void)state;
    const char *link = scratch_path("dangling");
    assert_int_equal(symlink(scratch_path("unborn"), link), 0);
    assert_true(file_write(link, "new", 3, NULL));
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_file_holds(scratch_path("unborn"), "new");
}

// The plan goes to a pipe that is never emptied, so the program is still at work when the signal
// comes.
static void a_signal_stops_a_plan(void **state)
{
    (void)state;
    const char *map = scratch_path("large.dungeon");
    const char *pipe_path = scratch_path("pipe.svg");
    g_auto(Run) made = run_program("generate", "--size=120x120", "--out", map);
    assert_int_equal(made.status, 0);
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        signal(signals[i], SIG_DFL); // a shell may have told its background jobs to ignore it
        const char *words[] = {PROGRAM, "map", map, "--reveal", "--out", pipe_path, NULL};
        GPid child = 0;
        assert_true(g_spawn_async(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                  &child, NULL));
        FILE *pipe = fopen(pipe_path, "r");
        assert_int_equal(fgetc(pipe), '<');
        kill(child, signals[i]);
        fclose(pipe);
        assert_int_equal(system_wait(child), -signals[i]);
    }
}

static void relative_xdg_paths_are_ignored(void **state)
{
    (void)state;
    g_setenv("XDG_DATA_HOME", "here", TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_strfreev(process_start(NULL));
    assert_true(g_str_has_prefix(g_get_user_data_dir(), g_get_home_dir()));
    assert_string_equal(g_get_user_config_dir(), scratch_path("config"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_follows_a_link_and_keeps_the_mode),
        cmocka_unit_test(writing_through_a_dangling_link_makes_its_target),
        cmocka_unit_test(a_signal_stops_a_plan),
        cmocka_unit_test(relative_xdg_paths_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
