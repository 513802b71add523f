#include "support/testing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/file.h"

static void assert_file_holds(const char *path, const char *wanted)
{
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    assert_string_equal(text, wanted);
}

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

static void a_failed_write_leaves_the_old_file_whole_and_no_litter(void **state)
{
    (void)state;
    const char *path = scratch_file("full/file", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    bool written = file_write(path, "far too long", 12, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(error->message, "full/file: cannot write");
    assert_file_holds(path, "old");
    g_autoptr(GDir) folder = g_dir_open(scratch_path("full"), 0, NULL);
    assert_string_equal(g_dir_read_name(folder), "file");
    assert_null(g_dir_read_name(folder));
}

static void only_regular_files_of_bounded_size_are_read(void **state)
{
    (void)state;
    const char *large = scratch_file("large", "");
    assert_int_equal(truncate(large, (off_t)MEBIBYTE + 1), 0);
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    const char *const cases[][2] = {{large, "limit of 1 MiB"},
                                    {scratch_path("pipe"), "not a regular file"},
                                    {scratch_path(""), "not a regular file"},
                                    {scratch_file("latin", "a\nb\xE9"), "latin:2: not UTF-8"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(file_read_text(cases[i][0], MEBIBYTE, &error));
        assert_contains(error->message, cases[i][1]);
    }
    assert_file_holds(scratch_file("marked", "\xEF\xBB\xBFtext"), "text");
}

static void control_characters_are_made_printable(void **state)
{
    (void)state;
    g_autofree char *printable = text_printable("a\033[2J\n\xC2\x9B日本");
    assert_string_equal(printable, "a\uFFFD[2J \uFFFD日本");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_follows_a_link_and_keeps_the_mode),
        cmocka_unit_test(writing_through_a_dangling_link_makes_its_target),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_whole_and_no_litter),
        cmocka_unit_test(only_regular_files_of_bounded_size_are_read),
        cmocka_unit_test(control_characters_are_made_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
