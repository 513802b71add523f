#include "support/random_dungeon.h"
#include "support/reading.h"
#include "support/same_dungeon.h"
#include "support/testing.h"

#include "formats/native/write.h"

#define LEVEL "dungeon 2\nlevel: A\n"
#define HALL LEVEL ".....\n.....\n..@..\n.....\n.....\n" // the next line is the eighth

static void later_lines_override_earlier_ones(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        HALL "ceiling: 2\narchitecture: Exact\n0,0-4,4 floor: -.5\n3,3-1,1 floor: +0.250\n"
             "0,0-4,0 ceiling: SKY\n1,0 ceiling: auto\n2,0 ceiling: 1.333\n"
             "0,0-4,4 vault: barrel\n2,2 vault: truss\n0,0 theme: sewer\n1,0 theme: temple\n"
             "2,0 theme: sewer\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_true(level->exact);
    assert_int_equal(level_floor_height(level, (Point){0, 0}), -50);
    assert_int_equal(level_floor_height(level, (Point){1, 1}), 25);
    assert_int_equal(level_floor_height(level, (Point){-1, 1}), 0);
    const int ceilings[] = {CEILING_SKY, CEILING_AUTO, 133, CEILING_SKY, CEILING_SKY, 200};
    const int themes[] = {1, 2, 1, 0, 0, 0};
    for (int x = 0; x <= 5; x++) {
        assert_int_equal(level_zoning(level, (Point){x, 0}).ceiling, ceilings[x]);
        assert_int_equal(level_zoning(level, (Point){x, 0}).theme, themes[x]);
    }
    assert_int_equal(level_zoning(level, (Point){2, 2}).vault->value, VAULT_TRUSS);
    assert_int_equal(level_zoning(level, (Point){2, 1}).vault->value, VAULT_BARREL);
}

static void a_level_without_zones_has_no_layer(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(HALL "ceiling: sky\nwall: 0,0 1,1\n");
    assert_null(dungeon_level(dungeon, 0)->cell_zones);
    assert_int_equal(level_zoning(dungeon_level(dungeon, 0), (Point){1, 1}).ceiling, CEILING_SKY);
}

static void a_round_room_loses_its_corners_unless_a_later_line_keeps_them(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        dungeon_from_text(HALL "0,0 cell: water\n0,0-4,4 shape: round\n4,4 cell: water\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_cells(level, "#...#/...../...../...../#...~/");
    assert_non_null(level_zoning(level, (Point){1, 0}).round);
    assert_null(level_zoning(level, (Point){4, 4}).round);

    g_autoptr(Dungeon) twice =
        dungeon_from_text(HALL "0,0-4,4 shape: round\n2,2-4,4 shape: round\n");
    assert_cells(dungeon_level(twice, 0), "#...#/...../...../...../#..../");
}

static void mistakes_are_refused_with_their_line_and_cause(void **state)
{
    (void)state;
    const Refusal refusals[] = {
        {HALL "1,1 floor: 0,25\n", 8, "decimal point"},
        {HALL "1,1 floor: 0.3\n", 8, "quarters"},
        {HALL "1,1 floor: 1e3\n", 8, "expected a height"},
        {HALL "1,1 floor:\n", 8, "expected a height"},
        {HALL "1,1 floor: -8.25\n", 8, "limit of 8"},
        {HALL "ceiling: 99999999999999999999\n", 8, "limit of -8 to 16"},
        {HALL "ceiling: high\n", 8, "sky or auto"},
        {HALL "ceiling: 0.5\n", 8, "the ceiling (0.5) must be at least 0.75 above the floor (0)"},
        {HALL "0,0-4,4 ceiling: 1\n3,1 floor: 0.5\n0,0 floor: 0\n", 9, "at 3,1"},
        {HALL "1,1 vault: fan\n", 8, "groin"},
        {HALL "1,1 shape: star\n", 8, "round"},
        {HALL "1,1 theme:\n", 8, "name a theme"},
        {HALL "1,1-5,4 floor: 1\n", 8, "5,4 is outside"},
        {HALL "floor: 1\n", 8, "say which cell"},
        {HALL "1,1-2,2 ladder: north\n", 8, "several cells"},
        {HALL "1,1 ladder: up\n", 8, "north"},
        {HALL "1,1 edge: north outline\n", 8, "cannot be"},
        {HALL "architecture: gothic\n", 8, "auto or exact"},
        {HALL "wall: 1,1\n", 8, "two different points"},
        {HALL "wall: 1,1 3,5,1\n", 8, "decimal point"},
        {HALL "wall: 1,1 2\n", 8, "expected a point"},
        {HALL "wall: 1,1 5.5,1\n", 8, "5.5,1 is outside"},
        {HALL "wall: 1,1 2,2\nwall: 1,1 2,2 1,1 2,2 1,1 2,2 1,1 2,2 1,1\n", 9, "limit of 8"},
    };
    assert_refusals("a.dungeon", "dungeon", refusals, G_N_ELEMENTS(refusals));
}

// `piece` is repeated after a 1000x1000 level and `opening`.
static void assert_limit(const char *opening, const char *piece, int count, int line,
                         const char *cause)
{
    g_autoptr(GString) text = g_string_new(LEVEL);
    g_autofree char *row = g_strnfill(1000, '.');
    for (int y = 0; y < 1000; y++) {
        g_string_append_printf(text, "%s\n", y == 0 ? row : ".");
    }
    g_string_append(text, opening);
    for (int i = 0; i < count; i++) {
        g_string_append(text, piece);
    }
    assert_refusals("a.dungeon", "dungeon", &(Refusal){text->str, 1002 + line, cause}, 1);
}

static void zones_and_walls_stop_at_their_limits(void **state)
{
    (void)state;
    assert_limit("", "0,0 floor: 0\n", 60000, DUNGEON_MAX_ZONES + 1, "limit of 50000");
    assert_limit("", "0,0-999,999 floor: 0\n", 10000, 68, "limit of 67108864 cells");
    assert_limit("wall:", " 0,0 0.1,0", 200000, 1, "limit of 200000 points");
    assert_limit("", "wall: 0,0 1000,1000\n", 10000, 251, "limit of 500000 cells");
}

static void themes_of_rooms_count_toward_the_limit_and_move_with_the_map(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new(HALL);
    for (int i = 0; i < 7; i++) {
        g_string_append_printf(text, "%d,1 theme: look%d\n", i % 5, i);
    }
    const char *path = scratch_file("themes.dungeon", text->str);
    g_auto(Run) check = run_program("check", path);
    assert_contains(check.out, "cell 3,1: the room's theme cannot be used");

    assert_int_equal(g_mkdir_with_parents(scratch_path("below"), 0700), 0);
    g_auto(Run) convert = run_program("convert", path, "--out", scratch_path("below/a.dungeon"));
    assert_int_equal(convert.status, 0);
    g_autofree char *moved = NULL;
    assert_true(g_file_get_contents(scratch_path("below/a.dungeon"), &moved, NULL, NULL));
    assert_contains(moved, "3,1 theme: ../look3\n");

    g_string_append(text, "0,0 theme: sewer\n");
    g_auto(Run) info = run_program("info", scratch_file("themes.dungeon", text->str));
    assert_contains(info.err, "limit of 8 themes");
}

static void converting_loses_no_zone_ladder_or_wall(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        g_autoptr(Dungeon) dungeon = random_built_dungeon(seed);
        g_autoptr(GString) text = native_text(dungeon);
        g_autoptr(Dungeon) again = dungeon_from_text(text->str);
        assert_same_dungeon(again, dungeon);
        g_autoptr(GString) second = native_text(again);
        assert_string_equal(second->str, text->str);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_lines_override_earlier_ones),
        cmocka_unit_test(a_level_without_zones_has_no_layer),
        cmocka_unit_test(a_round_room_loses_its_corners_unless_a_later_line_keeps_them),
        cmocka_unit_test(mistakes_are_refused_with_their_line_and_cause),
        cmocka_unit_test(zones_and_walls_stop_at_their_limits),
        cmocka_unit_test(themes_of_rooms_count_toward_the_limit_and_move_with_the_map),
        cmocka_unit_test(converting_loses_no_zone_ladder_or_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
