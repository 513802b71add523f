// The prop, light and figure lines of the native format.
#include "formats/native/write.h"
#include "support/reading.h"
#include "support/same_dungeon.h"
#include "support/testing.h"
#include "view/map_figures.h"

#define GRID "dungeon 2\nlevel: A\n@..\n...\n...\n"

static Dungeon *read_lines(const char *lines)
{
    g_autofree char *text = g_strconcat(GRID, lines, NULL);
    return read_as("maps/a.dungeon", text, (LoadOptions){0});
}

static void a_prop_faces_the_way_given_or_else_away_from_a_wall(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = read_lines("1,1 prop: chest east\n2,1 prop: Weapon  Rack\n"
                                            "1,0 prop: torch north\n1,1 prop: bed\n"
                                            "1,1 edge: south secret door\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_true(level_has_prop(level, (Prop){{1, 1}, PROP_CHEST, WEST}));
    assert_true(level_has_prop(level, (Prop){{2, 1}, PROP_WEAPON_RACK, EAST}));
    assert_true(level_has_prop(level, (Prop){{1, 0}, PROP_TORCH, NORTH}));
    assert_true(level_has_prop(level, (Prop){{1, 1}, PROP_BED, SOUTH}));
}

static void a_cell_keeps_its_last_light_and_figure(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        read_lines("1,1 light: #000001 4\n1,1 light: #FFb070 2.5  1.75\n0,1 light: #102030\n"
                   "2,2 figure: a.png\n2,2 figure: b c.png\n2,0 figure: a.png\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_int_equal(level_lamp_at(level, (Point){1, 1})->colour, 0xFFB070);
    assert_int_equal(level_lamp_at(level, (Point){1, 1})->reach, 250);
    assert_int_equal(level_lamp_at(level, (Point){0, 1})->reach, 300);
    assert_int_equal(level_lamp_at(level, (Point){1, 1})->height, 175);
    assert_int_equal(level_lamp_at(level, (Point){0, 1})->height, 0);
    assert_null(level_lamp_at(level, (Point){2, 2}));
    assert_int_equal(level_figure_at(level, (Point){2, 2}), 1);
    assert_int_equal(level_figure_at(level, (Point){2, 0}), 0);
    assert_int_equal(level_figure_at(level, (Point){-1, 1}), -1);
    assert_int_equal(dungeon->companions->len, 2);
    assert_string_equal(dungeon->companions->pdata[1], "maps" G_DIR_SEPARATOR_S "b c.png");

    g_autoptr(GString) text = native_text(dungeon);
    g_autoptr(Dungeon) again = read_as("maps/a.dungeon", text->str, (LoadOptions){0});
    assert_same_dungeon(again, dungeon);
}

static void a_bad_line_is_refused_with_its_cause(void **state)
{
    (void)state;
    g_autoptr(GString) crowd = g_string_new(GRID);
    for (int i = 0; i <= DUNGEON_MAX_FIGURES; i++) {
        g_string_append_printf(crowd, "1,1 figure: %d.png\n", i);
    }
    const Refusal refusals[] = {
        {GRID "1,1 light: orange\n", 6, "a colour and a reach"},
        {GRID "1,1 light: #ffb0701\n", 6, "a colour and a reach"},
        {GRID "1,1 light: #ffb070 2,5\n", 6, "a reach in cells"},
        {GRID "1,1 light: #ffb070 0\n", 6, "a reach in cells"},
        {GRID "1,1 light: #ffb070 4.01\n", 6, "limit of 4 cells"},
        {GRID "1,1 light: #ffb070 3 0\n", 6, "a height above the floor"},
        {GRID "1,1 light: #ffb070 3 16.5\n", 6, "a height above the floor"},
        {GRID "1,1 light: #ffb070 3 1 2\n", 6, "a height above the floor"},
        {GRID "1,1 figure:\n", 6, "name a picture"},
        {GRID "1,1 prop: chests\n", 6, "weapon rack"},
        {GRID "1,1 prop: chest up\n", 6, "expected north"},
        {crowd->str, 6 + DUNGEON_MAX_FIGURES, "limit of 32"},
    };
    assert_refusals("a.dungeon", NULL, refusals, G_N_ELEMENTS(refusals));
}

static void each_prop_that_overlaps_or_has_no_wall_gets_a_warning(void **state)
{
    (void)state;
    g_autoptr(Dungeon) bad = read_lines(
        "1,1 prop: table\n1,1 prop: candles\n1,1 prop: banner south\n2,2 prop: bell\n"
        "2,2 prop: chandelier\n1,0 prop: bookshelf\n1,0 prop: banner\n1,0 torch: north\n");
    assert_warned(bad, "the table and the candles at 1,1 overlap");
    assert_warned(bad, "the banner at 1,1 has no wall to the north");
    assert_warned(bad, "the chandelier and the bell at 2,2 overlap");
    assert_warned(bad, "the bookshelf and the banner at 1,0 overlap");
    assert_warned(bad, "the torch and the bookshelf at 1,0 overlap");
    assert_warned(bad, "the torch and the banner at 1,0 overlap");
    assert_int_equal(bad->warnings->len, 6);
    g_autoptr(Dungeon) good = read_lines(
        "1,1 prop: table\n1,1 prop: bench\n1,1 prop: rug\n1,1 prop: bell\n1,0 prop: throne\n"
        "1,0 prop: banner\n1,0 prop: cobweb\n2,2 prop: urn north\n2,2 prop: barrel west\n");
    assert_int_equal(good->warnings->len, 0);
}

static void check_reports_each_unreadable_picture_once(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        read_lines("0,1 figure: ../png/maze.png\n1,1 figure: gone.png\n2,1 figure: gone.png\n");
    g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
    map_figures_check(dungeon, SOURCE_DIR "/tests/fixtures/seeds/a.dungeon", &report);
    assert_int_equal(report.problems->len, 1);
    assert_contains(g_array_index(report.problems, Problem, 0).message, "gone.png");
}

static void a_copy_in_another_folder_finds_the_pictures(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = read_lines("0,1 figure: maze.png\n");
    map_figures_move(dungeon, SOURCE_DIR "/tests/fixtures/png/a.dungeon",
                     SOURCE_DIR "/tests/fixtures/seeds/b.dungeon");
    assert_string_equal(dungeon->figures->pdata[0], "../png/maze.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_faces_the_way_given_or_else_away_from_a_wall),
        cmocka_unit_test(a_cell_keeps_its_last_light_and_figure),
        cmocka_unit_test(a_bad_line_is_refused_with_its_cause),
        cmocka_unit_test(each_prop_that_overlaps_or_has_no_wall_gets_a_warning),
        cmocka_unit_test(check_reports_each_unreadable_picture_once),
        cmocka_unit_test(a_copy_in_another_folder_finds_the_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
