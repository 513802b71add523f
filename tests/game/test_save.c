#include "support/testing.h"

#include "base/random.h"
#include "game/save/save.h"
#include "support/sitting.h"

#define HEAD "dungeonwalk-save 1\nlevel 0 Hall\nwalker 0 0 east 0 0 0 0 0 0\n"

static Sitting resume_sample(const char *save)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Snapshot) snapshot = save_read("test", save, strlen(save), &error);
    assert_string_equal(error ? error->message : "", "");
    Sitting sitting = sitting_start_sample();
    snapshot_restore(snapshot, sitting.game, sitting.logbook);
    return sitting;
}

static GString *save_of(const Sitting *sitting)
{
    g_autoptr(Snapshot) snapshot = snapshot_take(sitting->game, sitting->logbook);
    return save_write(snapshot);
}

static void any_walk_resumes_as_it_was_saved(void **state)
{
    (void)state;
    static const char MOVES[] = "wwwwwwadsqqeeffffzy][";
    static const char *const NOTES[] = {"end", "<b>&%s \\n 宝 3*4", "two\nlines", NULL};
    Random random = {3};
    int pushes = 0;
    for (int walk = 0; walk < 10; walk++) {
        g_auto(Sitting) sitting = sitting_start_sample();
        sitting_play(&sitting, walk % 2 ? "wfwew" : "");
        for (int i = 0; i < 60; i++) {
            sitting_play(&sitting, (char[]){MOVES[random_below(&random, sizeof MOVES - 1)], 0});
            logbook_add_time(sitting.logbook, random_below(&random, G_MAXINT));
            logbook_set_note(sitting.logbook, sitting.game->walker.pose.place,
                             NOTES[random_below(&random, G_N_ELEMENTS(NOTES))]);
            g_autoptr(GString) save = save_of(&sitting);
            g_auto(Sitting) resumed = resume_sample(save->str);
            assert_same_sitting(&resumed, &sitting);
        }
        pushes += sitting.game->walker.pushes;
    }
    assert_true(pushes > 0);
}

static void the_far_ends_of_a_wide_level_are_saved(void **state)
{
    (void)state;
    g_autofree char *floor = g_strnfill(8190, '.');
    g_autofree char *map = g_strdup_printf("dungeon 1\nlevel: Ring\nwrap: x\n@%s.\n#\n", floor);
    g_auto(Sitting) sitting = sitting_start(map);
    g_autoptr(GString) save = save_of(&sitting);
    assert_contains(save->str, "\nmarks 0 0 160 32*16\nmarks 8176 0 32*16\n");
}

static void the_frozen_save_opens_however_an_editor_has_saved_it(void **state)
{
    (void)state;
    g_auto(Sitting) played = sitting_start_sample();
    logbook_add_time(played.logbook, 61200);
    sitting_play(&played, "wfwewewsswfwwwsse");
    logbook_set_note(played.logbook, (Place){0, {3, 0}}, "Knee-deep, 冷たい");

    g_autofree char *frozen = file_read_text(SITTING_SAMPLE ".save", MEBIBYTE, NULL);
    g_autoptr(GString) edited = g_string_new(frozen);
    g_string_replace(edited, "\n", " \r\n", 0);
    g_string_prepend(edited, "\xEF\xBB\xBF");
    const char *const saves[] = {frozen, g_strchomp(edited->str)};
    for (size_t i = 0; i < G_N_ELEMENTS(saves); i++) {
        g_auto(Sitting) resumed = resume_sample(saves[i]);
        assert_same_sitting(&resumed, &played);
        assert_int_equal(resumed.logbook->shelved->len, 1);
    }
}

static void a_save_cut_short_anywhere_is_refused(void **state)
{
    (void)state;
    g_autofree char *save = file_read_text(SITTING_SAMPLE ".save", MEBIBYTE, NULL);
    for (size_t size = strlen(g_strchomp(save)); size-- > 0;) {
        save[size] = '\0';
        assert_null(save_read("test", save, size, NULL));
    }
}

static void a_damaged_save_is_refused_with_its_line_and_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"#####\n", "test:1: not a saved walk"},
        {"dungeonwalk-save 3 and more\n", "test:1: saved by a later version"},
        {"dungeonwalk-save 1\nnote 1 1 early\n", "test:2: this line belongs after a level"},
        {"dungeonwalk-save 1\nend\n", "test:2: there is no walker"},
        {HEAD "note 1 1 a\nnote 1 1 b\nend\n", "two notes share a cell"},
        {HEAD "note -1000001 1 a\n", "test:4: a number is missing or out of range"},
        {HEAD "marks 1 1 256\n", "test:4: a number is missing or out of range"},
        {HEAD "marks 1 1 32*8192 32\n", "test:4: past the limit of 8192 cells a side"},
        {HEAD "walls 1 1 0 0 72 19\n", "test:4: a row of walls is damaged"},
        {HEAD "treasure 1 1\n", "test:4: the line is not one"},
        {HEAD "end\nnote 1 1 late\n", "test:5: there is more after the end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(save_read("test", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void a_small_save_cannot_ask_for_more_cells_than_a_dungeon_has(void **state)
{
    (void)state;
    g_autoptr(GString) save = g_string_new(HEAD);
    for (int row = 0; row <= DUNGEON_MAX_CELLS / DUNGEON_MAX_SIDE; row++) {
        g_string_append(save, "marks 0 0 32*8192\n");
    }
    g_autoptr(GError) error = NULL;
    assert_null(save_read("test", save->str, save->len, &error));
    assert_contains(error->message, "limit of 67108864 cells");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_walk_resumes_as_it_was_saved),
        cmocka_unit_test(the_far_ends_of_a_wide_level_are_saved),
        cmocka_unit_test(the_frozen_save_opens_however_an_editor_has_saved_it),
        cmocka_unit_test(a_save_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_damaged_save_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_small_save_cannot_ask_for_more_cells_than_a_dungeon_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
