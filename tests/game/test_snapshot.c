// The logbook, and what becomes of a walk when its map is edited.
#include "support/testing.h"

#include "base/random.h"
#include "game/save/logbook_merge.h"
#include "game/save/snapshot.h"
#include "support/sitting.h"

#define LEVEL(name, rows) "level: " name "\n" rows "\n"
#define CORRIDOR "########\n#@....E#\n########\n"
#define SHORT "####\n#@E#\n####\n"
#define HALL "#####\n#@..#\n#..E#\n#####\n"
#define WALLS(row) "+---+---+---+---+\n" row "\n+---+---+---+---+\n"
#define PUSH_TWICE "#######\n#@$ . #\n#######\n"
#define PUSH_ONCE "#####\n#@$.#\n#####\n"

static void edit_map(Sitting *sitting, const char *map)
{
    g_autoptr(Snapshot) snapshot = snapshot_take(sitting->game, sitting->logbook);
    sitting_clear(sitting);
    *sitting = sitting_start(map);
    snapshot_restore(snapshot, sitting->game, sitting->logbook);
}

static void assert_stands_at(const Sitting *sitting, int level, int x, int y)
{
    Place place = sitting->game->walker.pose.place;
    assert_int_equal(place.level, level);
    assert_int_equal(place.at.x, x);
    assert_int_equal(place.at.y, y);
}

static void notes_are_written_edited_and_deleted_as_printable_lines(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(CORRIDOR);
    Logbook *logbook = sitting.logbook;
    Place near = {0, {2, 1}};
    Place far = {0, {5, 1}};
    logbook_set_note(logbook, far, "far");
    logbook_set_note(logbook, near, "first");
    logbook_set_note(logbook, near, " two\nlines ");
    logbook_set_note(logbook, near, "two lines");
    assert_string_equal(logbook_note(logbook, near), "two lines");
    assert_int_equal(logbook->revision, 3);
    logbook_set_note(logbook, near, " ");
    assert_null(logbook_note(logbook, near));
    assert_string_equal(logbook_note(logbook, far), "far");
}

static void fewer_moves_win_and_then_less_time(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(CORRIDOR);
    assert_null(logbook_best(sitting.logbook, 0));
    const struct {
        const char *moves;
        int time_ms;
        int best_moves;
        int best_time_ms;
    } walks[] = {{"wswwwww", 10, 7, 10},
                 {"wwwww", 900, 5, 900},
                 {"wswwwww", 1, 5, 900},
                 {"wwwww", 800, 5, 800}};
    for (size_t i = 0; i < G_N_ELEMENTS(walks); i++) {
        sitting_play(&sitting, "r");
        logbook_restart(sitting.logbook, sitting.game);
        logbook_add_time(sitting.logbook, walks[i].time_ms);
        sitting_play(&sitting, walks[i].moves);
        assert_int_equal(logbook_best(sitting.logbook, 0)->moves, walks[i].best_moves);
        assert_int_equal(logbook_best(sitting.logbook, 0)->time_ms, walks[i].best_time_ms);
    }
    assert_false(logbook_record(sitting.logbook, sitting.game));
}

static void a_result_counts_what_was_seen_and_found(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(WALLS("| @     S   S   |"));
    sitting_play(&sitting, "wf");
    Result result = logbook_result(sitting.logbook, sitting.game);
    assert_int_equal(result.explored_cells, 3);
    assert_int_equal(result.floor_cells, 4);
    assert_int_equal(result.secrets_found, 1);
    assert_int_equal(result.secrets, 2);
}

static void only_doors_that_are_still_doors_stay_open(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(WALLS("| @     D   S   |"));
    sitting_play(&sitting, "wwfe");
    assert_int_equal(sitting.game->walker.secrets, 1);
    edit_map(&sitting, WALLS("| @     D   |   |"));
    assert_stands_at(&sitting, 0, 2, 0);
    assert_int_equal(sitting.game->walker.pose.facing, SOUTH);
    assert_int_equal(game_marks(sitting.game, (Place){0, {2, 0}}),
                     MARK_EXPLORED | MARK_TRODDEN | mark_of_side(WEST));
    assert_int_equal(game_marks(sitting.game, (Place){0, {3, 0}}), MARK_EXPLORED);
    assert_int_equal(sitting.game->walker.secrets, 0);
}

static void a_walker_now_in_rock_or_off_the_map_moves_to_the_nearest_floor(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(CORRIDOR);
    sitting_play(&sitting, "wwww");
    edit_map(&sitting, "########\n#@..##E#\n########\n");
    assert_stands_at(&sitting, 0, 6, 1);
    assert_int_equal(sitting.game->levels[0].explored, 4);
    edit_map(&sitting, SHORT);
    assert_stands_at(&sitting, 0, 2, 1);
}

static void crates_stay_only_while_the_puzzle_is_the_same(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(PUSH_TWICE);
    sitting_play(&sitting, "w");
    edit_map(&sitting, "; now with a title\n" PUSH_TWICE);
    assert_true(game_has_crate(sitting.game, (Place){0, {3, 1}}));
    assert_stands_at(&sitting, 0, 2, 1);
    edit_map(&sitting, "#######\n#@$  .#\n#######\n");
    assert_true(game_has_crate(sitting.game, (Place){0, {2, 1}}));
    assert_false(game_has_crate(sitting.game, (Place){0, {3, 1}}));
    assert_stands_at(&sitting, 0, 1, 1);
}

static void a_solved_puzzle_that_is_changed_is_solved_no_longer(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(PUSH_ONCE);
    sitting_play(&sitting, "w");
    edit_map(&sitting, PUSH_ONCE);
    assert_true(game_is_solved(sitting.game));
    edit_map(&sitting, PUSH_TWICE);
    assert_false(game_is_solved(sitting.game));
}

static void a_level_is_found_by_name_and_then_by_position(void **state)
{
    (void)state;
    g_auto(Sitting) sitting =
        sitting_start("dungeon 1\n" LEVEL("Gate", HALL) LEVEL("Crypt", CORRIDOR));
    sitting_play(&sitting, "]ww");
    edit_map(&sitting, "dungeon 1\n" LEVEL("Crypt", CORRIDOR) LEVEL("Gate", HALL));
    assert_stands_at(&sitting, 0, 3, 1);
    edit_map(&sitting, "dungeon 1\n" LEVEL("Gate", HALL) LEVEL("Crypt", CORRIDOR));
    edit_map(&sitting, "dungeon 1\n" LEVEL("Gate", HALL) LEVEL("Tomb", CORRIDOR));
    assert_stands_at(&sitting, 1, 3, 1);
    edit_map(&sitting, "dungeon 1\n" LEVEL("Gate", HALL));
    assert_stands_at(&sitting, 0, 1, 1);
}

static void a_best_result_follows_its_puzzle_through_an_untitled_collection(void **state)
{
    (void)state;
    g_auto(Sitting) sitting = sitting_start(PUSH_TWICE "\n" PUSH_ONCE);
    sitting_play(&sitting, "ww");
    edit_map(&sitting, PUSH_ONCE "\n" PUSH_TWICE);
    assert_null(logbook_best(sitting.logbook, 0));
    assert_int_equal(logbook_best(sitting.logbook, 1)->pushes, 2);
}

static void notes_and_results_outlast_a_map_that_shrinks_and_grows_again(void **state)
{
    (void)state;
    const char *whole = "dungeon 1\n" LEVEL("Gate", CORRIDOR) LEVEL("Crypt", CORRIDOR);
    g_auto(Sitting) sitting = sitting_start(whole);
    sitting_play(&sitting, "]wwwww");
    logbook_set_note(sitting.logbook, (Place){0, {5, 1}}, "far end");
    logbook_set_note(sitting.logbook, (Place){1, {1, 1}}, "below");
    edit_map(&sitting, "dungeon 1\n" LEVEL("Gate", SHORT));
    assert_int_equal(sitting.logbook->notes->len, 0);
    edit_map(&sitting, "dungeon 1\n" LEVEL("Gate", SHORT) LEVEL("Unrelated", HALL));
    assert_int_equal(sitting.logbook->notes->len, 0);
    assert_null(logbook_best(sitting.logbook, 1));
    edit_map(&sitting, whole);
    assert_string_equal(logbook_note(sitting.logbook, (Place){0, {5, 1}}), "far end");
    assert_string_equal(logbook_note(sitting.logbook, (Place){1, {1, 1}}), "below");
    assert_int_equal(logbook_best(sitting.logbook, 1)->moves, 5);
}

static void a_walk_that_skips_a_level_sets_no_best(void **state)
{
    (void)state;
    const char *map = "dungeon 1\nlevel: A\nfacing: east\n@.>\n2,0 stairs: B 0,0\nlevel: B\n@E\n";
    g_auto(Sitting) sitting = sitting_start(map);
    sitting_play(&sitting, "]");
    edit_map(&sitting, map);
    sitting_play(&sitting, "w");
    assert_true(sitting.game->walker.exited);
    assert_null(logbook_best(sitting.logbook, 0));
    sitting_play(&sitting, "rwww");
    assert_int_equal(logbook_best(sitting.logbook, 0)->moves, 3);
}

static void marks_that_move_in_runs_land_where_each_would_alone(G_GNUC_UNUSED void **state)
{
    enum { FIRST = -70, WIDTH = 300 };
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        AxisMove columns = {.length = 200, .split = random_below(&random, 150)};
        *(i % 2 ? &columns.growth : &columns.offset) = i < 2 ? 0 : random_below(&random, 81) - 40;
        LevelMatch match = {.same_puzzle = i % 3, .alignment.x = columns};
        Marks row[WIDTH];
        for (int x = 0; x < WIDTH; x++) {
            row[x] = (Marks)(random_below(&random, 2) ? random_below(&random, 256) : 0);
        }
        g_autoptr(Logbook) logbook = logbook_new_empty();
        mark_table_add(logbook->marks, (Place){0, {FIRST, 5}}, row, WIDTH);
        logbook_move_cells(logbook, &match);
        for (int x = 0; x < WIDTH; x++) {
            Place moved = level_match_place(&match, (Place){0, {FIRST + x, 5}});
            assert_int_equal(mark_table_get(logbook->marks, moved),
                             match.same_puzzle ? row[x] : row[x] & ~MARK_CRATE);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_written_edited_and_deleted_as_printable_lines),
        cmocka_unit_test(fewer_moves_win_and_then_less_time),
        cmocka_unit_test(a_result_counts_what_was_seen_and_found),
        cmocka_unit_test(only_doors_that_are_still_doors_stay_open),
        cmocka_unit_test(a_walker_now_in_rock_or_off_the_map_moves_to_the_nearest_floor),
        cmocka_unit_test(crates_stay_only_while_the_puzzle_is_the_same),
        cmocka_unit_test(a_solved_puzzle_that_is_changed_is_solved_no_longer),
        cmocka_unit_test(a_level_is_found_by_name_and_then_by_position),
        cmocka_unit_test(a_best_result_follows_its_puzzle_through_an_untitled_collection),
        cmocka_unit_test(notes_and_results_outlast_a_map_that_shrinks_and_grows_again),
        cmocka_unit_test(a_walk_that_skips_a_level_sets_no_best),
        cmocka_unit_test(marks_that_move_in_runs_land_where_each_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
