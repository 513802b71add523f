// Drives, servers, devices, and files that other programs hold.
#include "support/testing.h"

#include <unistd.h>

#include "platform/file.h"
#include "platform/path.h"
#include "platform/system_file.h"
#include "support/system.h"

static void a_map_cannot_name_a_server(G_GNUC_UNUSED void **state)
{
    const char *const names[] = {"\\\\server\\share\\a.png", "//server/share/a.png",
                                 "\\/server/share/a.png", "\\\\?\\UNC\\server\\share\\a.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_from_file("C:\\maps\\inn.dungeon", names[i]);
        assert_true(g_str_has_prefix(path, "C:\\maps"));
    }
    g_autofree char *beside = path_from_file("\\\\server\\share\\inn.dungeon", "a.png");
    assert_string_equal(beside, "\\\\server\\share\\a.png");
}

static void the_path_to_another_drive_is_absolute(G_GNUC_UNUSED void **state)
{
    g_autofree char *path = path_between("Q:\\maps\\inn.dungeon", "R:\\art\\inn.png");
    assert_string_equal(path, "R:/art/");
    g_auto(GStrv) drives = path_list_drives();
    assert_true(g_strv_contains((const char *const *)drives, "C:\\"));
}

static void a_name_in_another_case_is_the_same_file(G_GNUC_UNUSED void **state)
{
    const char *map = scratch_file("Case/Map.txt", "");
    assert_true(file_is_same(map, scratch_path("CASE/map.TXT")));
    g_autofree char *real = file_real_path(scratch_path("CASE/map.TXT"));
    assert_true(g_str_has_suffix(real, "\\Case\\Map.txt"));
}

static void nul_is_written_to_and_not_replaced(G_GNUC_UNUSED void **state)
{
    assert_true(file_write("NUL", "text", 4, NULL));
}

static void *let_go_soon(G_GNUC_UNUSED void *unused)
{
    g_usleep(G_USEC_PER_SEC / 20);
    system_fail_writes(NULL);
    return NULL;
}

static void a_write_waits_for_a_program_that_holds_the_file(G_GNUC_UNUSED void **state)
{
    const char *path = scratch_file("scanned", "old");
    system_fail_writes(path);
    GThread *scanner = g_thread_new("scanner", let_go_soon, NULL);
    assert_true(file_write(path, "new\n", 4, NULL));
    g_thread_join(scanner);
    assert_file_holds(path, "new\n");
}

static void an_editor_can_save_a_map_that_is_being_read(G_GNUC_UNUSED void **state)
{
    const char *path = scratch_file("edited", "old");
    int reader = system_file_open(path, OPEN_TO_READ);
    int editor = system_file_open(path, OPEN_TO_OVERWRITE);
    assert_true(reader >= 0 && editor >= 0);
    close(editor);
    assert_true(file_rename(path, scratch_path("backup"), NULL));
    close(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_cannot_name_a_server),
        cmocka_unit_test(the_path_to_another_drive_is_absolute),
        cmocka_unit_test(a_name_in_another_case_is_the_same_file),
        cmocka_unit_test(nul_is_written_to_and_not_replaced),
        cmocka_unit_test(a_write_waits_for_a_program_that_holds_the_file),
        cmocka_unit_test(an_editor_can_save_a_map_that_is_being_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
