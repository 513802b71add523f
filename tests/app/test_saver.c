#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "app/playthrough/saver.h"
#include "platform/data_folder.h"
#include "platform/file.h"
#include "platform/process.h"
#include "support/sitting.h"
#include "support/system.h"

static const char MAP[] = "############\n#@........E#\n############\n";

// One running copy of the program.
typedef struct Copy {
    Sitting sitting;
    Saver *saver;
    GError *error;
} Copy;

static Copy copy_open_path(const char *path)
{
    Copy copy = {sitting_start(MAP), saver_new((SaveSlot){.path = g_strdup(path)}, SAVE_WALK),
                 NULL};
    saver_resume(copy.saver, copy.sitting.game, copy.sitting.logbook, &copy.error);
    return copy;
}

static Copy copy_open(const char *name)
{
    return copy_open_path(scratch_path(name));
}

static void copy_clear(Copy *copy)
{
    saver_free(copy->saver);
    sitting_clear(&copy->sitting);
    g_clear_error(&copy->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copy, copy_clear)

static bool flush(Copy *copy)
{
    g_clear_error(&copy->error);
    return saver_flush(copy->saver, copy->sitting.game, copy->sitting.logbook, &copy->error);
}

static bool tick(Copy *copy, int64_t now_ms)
{
    g_clear_error(&copy->error);
    return saver_tick(copy->saver, copy->sitting.game, copy->sitting.logbook, now_ms, &copy->error);
}

static void write_note(Copy *copy, int x, const char *text)
{
    logbook_set_note(copy->sitting.logbook, (Place){0, {x, 1}}, text);
}

static const char *note_at(const Copy *copy, int x)
{
    const char *text = logbook_note(copy->sitting.logbook, (Place){0, {x, 1}});
    return text ? text : "";
}

static void assert_resumes_as(const char *name, const Copy *expected)
{
    g_auto(Copy) next = copy_open(name);
    assert_null(next.error);
    assert_same_sitting(&next.sitting, &expected->sitting);
}

static void a_change_is_saved_within_five_seconds_of_steady_walking(void **state)
{
    (void)state;
    g_auto(Copy) copy = copy_open("new folder/steady");
    assert_null(copy.error);
    for (int now_ms = 0; now_ms <= 4000; now_ms += 1000) {
        sitting_play(&copy.sitting, "w");
        assert_true(tick(&copy, now_ms));
    }
    saver_free(g_steal_pointer(&copy.saver));
    g_auto(Copy) next = copy_open("new folder/steady");
    assert_in_range(next.sitting.game->walker.moves, 1, 5);
}

static void leaving_saves_the_last_step_and_the_clock(void **state)
{
    (void)state;
    g_auto(Copy) copy = copy_open("leaving");
    sitting_play(&copy.sitting, "ww");
    assert_true(tick(&copy, 0) && tick(&copy, 4000));
    sitting_play(&copy.sitting, "we");
    logbook_add_time(copy.sitting.logbook, 4321);
    assert_true(flush(&copy));
    assert_resumes_as("leaving", &copy);
}

static void a_copy_that_was_only_looked_at_saves_nothing(void **state)
{
    (void)state;
    g_auto(Copy) idle = copy_open("idle");
    g_auto(Copy) busy = copy_open("idle");
    sitting_play(&busy.sitting, "www");
    assert_true(flush(&busy));
    assert_true(tick(&idle, 0) && tick(&idle, 9000) && flush(&idle));
    assert_resumes_as("idle", &busy);
}

static void an_unreadable_or_later_save_is_reported_and_kept(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"dungeonwalk-save 3\nnew things\n", "later version"},
                                    {"dungeonwalk-save 1\ntime 4", "cut short"},
                                    {"", "cut short"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = scratch_path("kept");
        assert_true(file_write(path, cases[i][0], strlen(cases[i][0]), NULL));
        g_auto(Copy) copy = copy_open("kept");
        assert_non_null(copy.error);
        assert_contains(copy.error->message, path);
        assert_contains(copy.error->message, cases[i][1]);
        sitting_play(&copy.sitting, "w");
        assert_true(tick(&copy, 0) && tick(&copy, 4000));
        assert_false(flush(&copy));
        g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
        assert_string_equal(text, cases[i][0]);

        assert_int_equal(g_remove(path), 0);
        assert_true(flush(&copy));
        assert_resumes_as("kept", &copy);
    }
}

static void a_full_disk_is_reported_and_loses_nothing(void **state)
{
    (void)state;
    g_auto(Copy) copy = copy_open("full");
    write_note(&copy, 2, "saved before");
    assert_true(flush(&copy));
    g_auto(Copy) before = copy_open("full");
    write_note(&copy, 3, "saved once there is room");

    system_fail_writes(scratch_path("full"));
    for (int i = 0; i < 60000 && tick(&copy, (int64_t)i * 1000); i++) {
        g_usleep(1000);
    }
    system_fail_writes(NULL);
    assert_non_null(copy.error);
    assert_contains(copy.error->message, "cannot write");
    assert_resumes_as("full", &before);

    assert_true(flush(&copy));
    assert_resumes_as("full", &copy);
}

// Starts this test program again, to play a part on one of its saves. The child's first byte of
// output says that it is under way.
static GPid start_copy(const char *program, const char *part, const char *name, int *output)
{
    const char *const words[] = {program, part, scratch_path(name), NULL};
    GPid child = 0;
    assert_true(g_spawn_async_with_pipes(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &child, NULL, output, NULL, NULL));
    assert_int_equal(read(*output, &(char){0}, 1), 1);
    return child;
}

// Saves a note that counts up, and writes a byte each time that it has.
static bool save_until_killed(Copy *copy)
{
    g_autofree char *ballast = g_strnfill(50000, 'x');
    write_note(copy, 2, ballast);
    for (int count = 1;; count++) {
        g_autofree char *text = g_strdup_printf("%d", count);
        write_note(copy, 1, text);
        if (!flush(copy) || write(STDOUT_FILENO, "+", 1) < 0) {
            return false;
        }
    }
}

static bool save_every_other_note(Copy *copy, int first)
{
    bool saved = true;
    for (int x = first; x < 12; x += 2) {
        write_note(copy, x, "here");
        saved &= flush(copy);
    }
    return saved;
}

static bool play_part(const char *part, const char *path)
{
    g_auto(Copy) copy = copy_open_path(path);
    return g_str_equal(part, "count")
               ? save_until_killed(&copy)
               : write(STDOUT_FILENO, "+", 1) == 1 && save_every_other_note(&copy, 1);
}

static void being_killed_while_saving_loses_nothing_saved_before(void **state)
{
    for (int round = 0; round < 12; round++) {
        int output = -1;
        GPid child = start_copy(*state, "count", "killed", &output);
        g_usleep((gulong)round * 1300);
        system_kill(child);
        assert_true(system_wait(child) < 0);
        int saved = 1;
        while (read(output, &(char){0}, 1) > 0) {
            saved++;
        }
        close(output);

        g_auto(Copy) next = copy_open("killed");
        assert_null(next.error);
        assert_in_range(g_ascii_strtoll(note_at(&next, 1), NULL, 10), saved, saved + 1);
        assert_int_equal(strlen(note_at(&next, 2)), 50000);
    }
}

static void two_copies_keep_each_others_notes_deletions_and_results(void **state)
{
    (void)state;
    g_auto(Copy) first = copy_open("two");
    write_note(&first, 1, "to be deleted");
    write_note(&first, 2, "to be edited by both");
    write_note(&first, 3, "to be edited and deleted");
    assert_true(flush(&first));
    g_auto(Copy) second = copy_open("two");

    write_note(&first, 1, NULL);
    write_note(&first, 2, "left");
    write_note(&first, 3, NULL);
    write_note(&first, 4, "first's");
    sitting_play(&first.sitting, "wwwwwwwww");
    write_note(&second, 2, "right");
    write_note(&second, 3, "edited");
    write_note(&second, 5, "second's");
    sitting_play(&second.sitting, "wswwwwwwwww");
    assert_true(flush(&first) && flush(&second) && flush(&first) && flush(&second));

    g_auto(Copy) next = copy_open("two");
    const char *const expected[] = {"", "", "left / right", "edited", "first's", "second's"};
    for (int x = 0; x < (int)G_N_ELEMENTS(expected); x++) {
        assert_string_equal(note_at(&next, x), expected[x]);
    }
    assert_int_equal(logbook_best(next.sitting.logbook, 0)->moves, 9);
}

static void two_processes_saving_at_once_lose_no_note(void **state)
{
    g_auto(Copy) copy = copy_open("race");
    int output = -1;
    GPid child = start_copy(*state, "race", "race", &output);
    assert_true(save_every_other_note(&copy, 0));
    assert_int_equal(system_wait(child), 0);
    close(output);
    g_auto(Copy) next = copy_open("race");
    assert_int_equal(next.sitting.logbook->notes->len, 12);
}

static char *save_path_of(const char *map)
{
    g_auto(SaveSlot) slot = save_folder_slot(map, false);
    return g_strdup(slot.path);
}

static void a_save_belongs_to_the_real_file_or_to_a_bundled_name(void **state)
{
    (void)state;
    g_autofree char *direct = save_path_of(scratch_file("a/map.txt", MAP));
    g_autofree char *roundabout = save_path_of(scratch_path("a/../a/map.txt"));
    g_autofree char *namesake = save_path_of(scratch_file("b/map.txt", MAP));
    assert_string_equal(direct, roundabout);
    assert_string_not_equal(direct, namesake);
    assert_true(g_str_has_prefix(direct, scratch_path("data/dungeonwalk/saves/map.txt-")));

    g_autofree char *data = data_folder();
    g_autofree char *map = g_build_filename(data, "dungeons", "any.dungeon", NULL);
    g_autofree char *bundled = save_path_of(map);
    assert_string_equal(bundled, scratch_path("data/dungeonwalk/saves/any.dungeon-bundled.save"));

    system_link(scratch_path("a/map.txt"), scratch_path("link.txt"));
    g_autofree char *linked = save_path_of(scratch_path("link.txt"));
    assert_string_equal(direct, linked);
}

static void a_copy_that_only_writes_a_note_leaves_the_others_walk(void **state)
{
    (void)state;
    g_auto(Copy) writer = copy_open("note");
    sitting_play(&writer.sitting, "w");
    assert_true(flush(&writer));
    g_auto(Copy) walker = copy_open("note");
    sitting_play(&walker.sitting, "wwwe");
    write_note(&writer, 2, "here");
    assert_true(flush(&walker) && flush(&writer));
    write_note(&walker, 2, "here");
    assert_resumes_as("note", &walker);
}

static void two_walking_copies_keep_the_cells_of_both(void **state)
{
    (void)state;
    g_auto(Copy) far = copy_open("cells");
    g_auto(Copy) near = copy_open("cells");
    sitting_play(&far.sitting, "wwwww");
    assert_true(flush(&far));
    for (int i = 0; i < 2; i++) {
        sitting_play(&near.sitting, "w");
        assert_true(flush(&near));
    }
    g_auto(Copy) next = copy_open("cells");
    assert_int_equal(next.sitting.game->walker.moves, 2);
    assert_true(game_marks(next.sitting.game, (Place){0, {6, 1}}) & MARK_TRODDEN);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_auto(GStrv) words = process_start(argv);
    if (words[1]) {
        return !play_part(words[1], words[2]);
    }
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_is_saved_within_five_seconds_of_steady_walking),
        cmocka_unit_test(leaving_saves_the_last_step_and_the_clock),
        cmocka_unit_test(a_copy_that_was_only_looked_at_saves_nothing),
        cmocka_unit_test(an_unreadable_or_later_save_is_reported_and_kept),
        cmocka_unit_test(a_full_disk_is_reported_and_loses_nothing),
        cmocka_unit_test_prestate(being_killed_while_saving_loses_nothing_saved_before, words[0]),
        cmocka_unit_test(two_copies_keep_each_others_notes_deletions_and_results),
        cmocka_unit_test_prestate(two_processes_saving_at_once_lose_no_note, words[0]),
        cmocka_unit_test(a_save_belongs_to_the_real_file_or_to_a_bundled_name),
        cmocka_unit_test(a_copy_that_only_writes_a_note_leaves_the_others_walk),
        cmocka_unit_test(two_walking_copies_keep_the_cells_of_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
