#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdio.h>
#ifndef G_OS_WIN32
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "app/playthrough/file_watch.h"
#include "platform/file.h"
#include "support/system.h"

enum { POLL_MS = 200, PROMISED_MS = 500 };

typedef struct Editing {
    const char *map;
    FileWatch *watch;
    int64_t now_ms;
} Editing;

static int start_editing(void **state)
{
    Editing *editing = *state = g_new0(Editing, 1);
    editing->map = scratch_file("map.txt", "first");
    editing->watch = file_watch_new(editing->map);
    return 0;
}

static int stop_editing(void **state)
{
    Editing *editing = *state;
    file_watch_free(editing->watch);
    g_free(editing);
    return 0;
}

static int reports_within(Editing *editing, int span_ms)
{
    int reports = 0;
    for (int waited = POLL_MS; waited <= span_ms; waited += POLL_MS) {
        editing->now_ms += POLL_MS;
        reports += file_watch_poll(editing->watch, editing->now_ms);
    }
    return reports;
}

static void assert_reported_once(Editing *editing)
{
    assert_int_equal(reports_within(editing, PROMISED_MS), 1);
    assert_int_equal(reports_within(editing, 3000), 0);
}

static void an_untouched_map_is_never_reported(void **state)
{
    assert_int_equal(reports_within(*state, 10000), 0);
}

static void a_hundred_saves_in_place_and_by_rename_are_each_reported(void **state)
{
    Editing *editing = *state;
    for (int i = 1; i <= 100; i++) {
        g_autofree char *text = g_strnfill(5 + i, '#');
        if (i % 2) {
            scratch_file("map.txt", text);
        } else {
            assert_int_equal(g_rename(scratch_file("draft", text), editing->map), 0);
        }
        assert_reported_once(editing);
    }
}

// Writing again to a mapped page leaves the file's times alone, as a coarse clock would.
static void a_save_of_the_same_size_and_stamp_is_reported(void **state)
{
    Editing *editing = *state;
#ifdef G_OS_WIN32
    (void)editing;
    skip();
#else
    int file = open(editing->map, O_RDWR);
    g_assert(file >= 0);
    char *bytes = mmap(NULL, 5, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    assert_ptr_not_equal(bytes, MAP_FAILED);
    bytes[0] = 'F';
    const struct timespec whole_seconds[] = {{1000, 0}, {1000, 0}};
    assert_int_equal(futimens(file, whole_seconds), 0);
    assert_int_equal(reports_within(editing, PROMISED_MS), 1);
    bytes[0] = 'W';
    assert_reported_once(editing);
    munmap(bytes, 5);
    close(file);
#endif
}

static void a_link_is_followed_and_may_be_pointed_elsewhere(void **state)
{
    Editing *editing = *state;
    const char *link = scratch_path("link.txt");
    system_link(editing->map, link);
    file_watch_free(editing->watch);
    editing->watch = file_watch_new(link);
    assert_true(file_write(editing->map, "again", 5, NULL));
    assert_reported_once(editing);
    assert_int_equal(g_unlink(link), 0);
    system_link(scratch_file("other.txt", "other"), link);
    assert_reported_once(editing);
}

static void a_map_deleted_and_soon_made_again_is_one_change(void **state)
{
    Editing *editing = *state;
    assert_int_equal(g_unlink(editing->map), 0);
    assert_int_equal(reports_within(editing, 600), 0);
    scratch_file("map.txt", "");
    assert_int_equal(reports_within(editing, 600), 0);
    scratch_file("map.txt", "again");
    assert_reported_once(editing);
}

static void a_map_that_stays_deleted_is_reported_and_so_is_its_return(void **state)
{
    Editing *editing = *state;
    assert_int_equal(g_unlink(editing->map), 0);
    assert_int_equal(reports_within(editing, 10000), 1);
    scratch_file("map.txt", "first");
    assert_reported_once(editing);
}

static void a_slow_writer_is_left_to_finish(void **state)
{
    Editing *editing = *state;
    for (int length = 10; length < 15; length++) {
        g_autofree char *text = g_strnfill(length, '#');
        scratch_file("map.txt", text);
        assert_int_equal(reports_within(editing, POLL_MS), 0);
    }
    assert_reported_once(editing);
}

static void companions_are_watched_for_as_long_as_they_are_named(void **state)
{
    Editing *editing = *state;
    g_autoptr(GPtrArray) companions = g_ptr_array_new();
    g_ptr_array_add(companions, (char *)scratch_path("walls.tsx"));
    file_watch_set_companions(editing->watch, companions);
    assert_int_equal(reports_within(editing, 2000), 0);
    scratch_file("walls.tsx", "appears");
    assert_reported_once(editing);

    scratch_file("walls.tsx", "saved while the map loads");
    file_watch_set_companions(editing->watch, companions);
    assert_reported_once(editing);

    g_ptr_array_set_size(companions, 0);
    file_watch_set_companions(editing->watch, companions);
    scratch_file("walls.tsx", "no longer used");
    assert_int_equal(reports_within(editing, 2000), 0);
}

#define editing_test(test) cmocka_unit_test_setup_teardown(test, start_editing, stop_editing)

int main(void)
{
    const struct CMUnitTest tests[] = {
        editing_test(an_untouched_map_is_never_reported),
        editing_test(a_hundred_saves_in_place_and_by_rename_are_each_reported),
        editing_test(a_save_of_the_same_size_and_stamp_is_reported),
        editing_test(a_link_is_followed_and_may_be_pointed_elsewhere),
        editing_test(a_map_deleted_and_soon_made_again_is_one_change),
        editing_test(a_map_that_stays_deleted_is_reported_and_so_is_its_return),
        editing_test(a_slow_writer_is_left_to_finish),
        editing_test(companions_are_watched_for_as_long_as_they_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
