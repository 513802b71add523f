#include "support/testing.h"

#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"
#include "support/system.h"

static void a_failed_write_leaves_the_old_file_whole_and_no_litter(void **state)
{
    (void)state;
    const char *path = scratch_file("full/file", "old");
    system_fail_writes(path);
    g_autoptr(GError) error = NULL;
    bool written = file_write(path, "far too long", 12, &error);
    system_fail_writes(NULL);
    assert_false(written);
    assert_contains(error->message, "file: cannot write");
    assert_file_holds(path, "old");
    g_autoptr(GDir) folder = g_dir_open(scratch_path("full"), 0, NULL);
    assert_string_equal(g_dir_read_name(folder), "file");
    assert_null(g_dir_read_name(folder));
}

static void only_regular_files_of_bounded_size_are_read(void **state)
{
    (void)state;
    g_autofree char *filling = g_strnfill(MEBIBYTE + 1, 'x');
    const char *large = scratch_file("large", filling);
    system_make_special_file(scratch_path("pipe"));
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

static void a_file_may_name_another_with_either_slash(void **state)
{
    (void)state;
    const char *picture = scratch_file("maps/art/floor.png", "");
    const char *const names[] = {"art/floor.png", "art\\floor.png", "..\\maps/art/floor.png",
                                 picture};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_from_file(scratch_path("maps/inn.dungeon"), names[i]);
        assert_true(file_is_same(path, picture));
    }
}

static void the_path_between_two_files_leads_from_folder_to_folder(void **state)
{
    (void)state;
    const char *const cases[][3] = {{"a/x", "a/y", ""},
                                    {"a/x", "a/b/y", "b/"},
                                    {"a/b/x", "y", "../../"},
                                    {"ab/x", "a/b/y", "../a/b/"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path =
            path_between(scratch_file(cases[i][0], ""), scratch_file(cases[i][1], ""));
        assert_string_equal(path, cases[i][2]);
    }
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
        cmocka_unit_test(a_failed_write_leaves_the_old_file_whole_and_no_litter),
        cmocka_unit_test(only_regular_files_of_bounded_size_are_read),
        cmocka_unit_test(a_file_may_name_another_with_either_slash),
        cmocka_unit_test(the_path_between_two_files_leads_from_folder_to_folder),
        cmocka_unit_test(control_characters_are_made_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
