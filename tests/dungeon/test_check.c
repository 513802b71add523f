#include "support/testing.h"

#include "base/random.h"
#include "dungeon/analysis/route.h"
#include "dungeon/check/check.h"
#include "dungeon/finish/finish.h"
#include "support/problems.h"

#define NATIVE "dungeon 1\n"

static void an_unreachable_area_is_one_problem_placed_at_its_exit(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@.#..#.\n..#.E#.\n",
                    "1 6,0 an area of 2 cells is unreachable\n1 4,1 exit with its area of 4 cells");
    assert_problems(NATIVE "level: A\nwrap: x\n@.#.E\n", "");
}

static void a_door_must_have_floor_on_both_sides(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@.D.L#\n", "1 4,0 locked door leads nowhere");
    assert_problems(NATIVE "level: A\n@.D#\n..D#\n2,0 facing: east\n2,1 facing: east\n",
                    "1 2,0 door leads nowhere");
    assert_problems(NATIVE "level: A\n+---+---+\n| @ D   S\n+---+---+\n",
                    "1 1,0 secret door to the east leads nowhere");
}

static void stairs_need_a_partner_unless_they_lead_out(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n<@.>\n", "");
    assert_problems(NATIVE "level: A\n<@>\n2,0 stairs: B 1,0\nlevel: B\n<.>\n0,0 stairs: A 2,0\n",
                    "");
    assert_problems(NATIVE "level: A\n>@<\n2,0 stairs: B 0,0\nlevel: B\n>.<\n0,0 stairs: A 2,0\n",
                    "");
    assert_problems(NATIVE "level: A\n@.>\nlevel: B\n<..\n",
                    "1 2,0 stairs down have no partner\n2 0,0 stairs up have no partner");
    assert_problems(NATIVE "level: A\n@.>\n2,0 stairs: B 0,0\nlevel: B\n..E\n",
                    "1 2,0 nothing at 0,0 on level 2 leads back");
}

static void links_must_lead_to_floor(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@T#\n1,0 link: A 2,0\n",
                    "1 1,0 teleporter into rock, at 2,0");
    assert_problems(NATIVE "level: A\n@T^\n",
                    "1 1,0 teleporter has no partner\n1 2,0 no level below");
    assert_problems(NATIVE "level: A\n@^\nlevel: B\n.#\n", "1 1,0 rock below");
}

static void a_link_that_can_never_act_is_a_problem(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@..\n1,0 link: A 2,0\n", "1 1,0 its cell is floor");
    assert_problems(NATIVE "level: A\n@.#\n2,0 link: A 0,0\n", "1 2,0 its cell is rock");
    assert_problems(NATIVE "level: A\n@~E\n1,0 link: A 0,0\n2,0 link: A 0,0\n",
                    "1 1,0 its cell is water\n1 2,0 its cell is exit");
    assert_problems(NATIVE "level: A\n@T.\n1,0 link: A 1,0\n", "1 1,0 leads to its own cell");
    assert_problems(NATIVE "level: A\n@.T\n1,0 link: A 2,0\n",
                    "1 1,0 does nothing\n1 2,0 teleporter has no partner");
}

static void a_one_way_trip_is_sound_if_it_leaves_a_way_back_or_out(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@T#T.E\n1,0 teleporter: 3,0\n", "");
    assert_problems(NATIVE "level: A\n@T#..T\n1,0 teleporter: 3,0\n5,0 teleporter: 0,0\n", "");
    assert_problems(NATIVE "level: A\n@^\nlevel: B\n#..>\n", "");
    assert_problems(NATIVE "level: A\n@^\n^#\nlevel: B\n..\n..\n", "2 1,0 no way back");
    assert_problems(NATIVE "level: A\n+-+-+-+-+\n|E @> > |\n+-+-+-+-+\n", "1 2,0 no way back");
}

static void a_drop_is_a_one_way_trip_unless_it_has_a_ladder(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@..\n1,0-2,0 floor: -0.5\n", "1 1,0 no way back");
    assert_problems(NATIVE "level: A\n@..\n1,0-2,0 floor: -0.5\n1,0 ladder: west\n", "");
    assert_problems(NATIVE "level: A\n@.E\n1,0-2,0 floor: -1\n0,0 edge: east door\n", "");
    assert_problems(NATIVE "level: A\n@.E\n2,0 floor: 0.5\n", "1 2,0 unreachable");
    assert_problems(NATIVE "level: A\n@.\n0,0 ladder: east\n", "1 0,0 leads to no higher floor");
}

static void crates_must_match_goals_and_be_movable(void **state)
{
    (void)state;
    assert_problems(NATIVE "level: A\n@$.$.x\n", "1 1,0 do not match: 2 against 1");
    assert_problems(NATIVE "level: A\n@$..\n", "1 1,0 do not match: 1 against 0");
    assert_problems(NATIVE "level: A\n@$..\n.###\n.P.E\n0,1 plate: opens 1,2\n", "");
    assert_problems(NATIVE "level: A\n@.$\n.x.\n", "1 2,0 stuck in a corner");
}

static void each_puzzle_of_a_collection_is_checked_from_its_own_start(void **state)
{
    (void)state;
    assert_problems("*#####\n #@$.#\n #####\n\n#####\n#.$@#\n#####\n", "");
    assert_problems(NATIVE "level: A\n@.\nlevel: B\n@#.\n", "2 2,0 1 cell is unreachable");
}

static Dungeon *random_dungeon(Random *random, int side)
{
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, side, side, NULL);
    for (int i = 0; i < side * side; i++) {
        Point at = {i % side, i / side};
        Cell *cell = level_edit(level, at);
        cell->floor = FLOOR_PLAIN;
        for (Direction way = NORTH; way <= WEST; way++) {
            cell_set_side(cell, way, random_below(random, 5) == 0 ? SIDE_WALL : SIDE_OPEN);
        }
        if (i > 0 && random_below(random, 12) == 0) {
            cell->floor = FLOOR_TELEPORTER;
            Point to = {random_below(random, side), random_below(random, side)};
            level_add_link(level, (Link){.from = at, .to = {0, to}});
        }
    }
    level->has_start = true;
    for (int left = random_below(random, 6) - 2; left > 0; left--) {
        Point at = {random_below(random, level->width), 0};
        at.y = random_below(random, level->height);
        level_add_zone(level,
                       (Zone){{at, 1, 1}, ZONE_FLOOR, (random_below(random, 5) - 2) * HEIGHT_STEP});
        level_add_prop(level,
                       (Prop){at, PROP_LADDER, (Direction)random_below(random, DIRECTION_COUNT)});
    }
    assert_true(dungeon_finish(dungeon, NULL));
    return dungeon;
}

static bool take_any_step(const void *dungeon, Place from, Direction direction, Step *step)
{
    return step_take(dungeon, from, direction, step);
}

static bool has_route(const Dungeon *dungeon, Place from, Place to)
{
    g_autoptr(GArray) route = route_find(dungeon, from, to, take_any_step, dungeon);
    return route;
}

static bool reports(const Report *report, const char *part)
{
    bool found = false;
    for (guint i = 0; i < report->problems->len; i++) {
        found |= strstr(g_array_index(report->problems, Problem, i).message, part) != NULL;
    }
    return found;
}

static void reach_and_traps_agree_with_a_route_to_every_cell(void **state)
{
    (void)state;
    enum { SIDE = 4, ROUNDS = 300 };
    Random random = {1};
    int faulty = 0;
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(Dungeon) dungeon = random_dungeon(&random, SIDE);
        Place start = {0};
        bool unreachable = false;
        bool trap = false;
        for (int i = 1; i < SIDE * SIDE; i++) {
            Place place = {0, {i % SIDE, i / SIDE}};
            bool plain = dungeon_level(dungeon, 0)->cells[i].floor == FLOOR_PLAIN;
            unreachable |= plain && !has_route(dungeon, start, place);
            trap |= plain && has_route(dungeon, start, place) && !has_route(dungeon, place, start);
        }
        g_auto(Report) report = check_dungeon(dungeon, start);
        assert_int_equal(reports(&report, "unreachable"), unreachable);
        assert_int_equal(reports(&report, "no way back"), trap);
        faulty += unreachable || trap;
    }
    assert_in_range(faulty, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

static void problems_past_the_limit_are_counted(void **state)
{
    (void)state;
    g_autoptr(GString) map = g_string_new(NATIVE "level: A\n@");
    for (int i = 0; i < CHECK_MAX_PROBLEMS + 7; i++) {
        g_string_append(map, "#.");
    }
    g_autoptr(Dungeon) dungeon = dungeon_from_text(map->str);
    g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
    assert_int_equal(report.problems->len, CHECK_MAX_PROBLEMS);
    assert_int_equal(report.unlisted, 7);
}

static void the_command_fails_only_when_there_are_problems(void **state)
{
    (void)state;
    g_auto(Run) sound = run_program("check", scratch_file("sound.txt", "#####\n#@.E#\n#####\n"));
    assert_int_equal(sound.status, 0);

    const char *path = scratch_file("split.txt", "#####\n#@#E#\n#####\n");
    g_auto(Run) lines = run_program("check", path);
    assert_int_equal(lines.status, 1);
    assert_contains(lines.out, "split.txt: level 1, cell 3,1: this exit");
    assert_string_equal(lines.err, "");

    g_auto(Run) json = run_program("check", path, "--at", "3,1", "--json");
    g_autoptr(json_t) answer = json_loads(json.out, 0, NULL);
    int level = 0;
    Point at = {0};
    assert_int_equal(json_unpack(answer, "{s[{si si si}!]}", "problems", "level", &level, "x",
                                 &at.x, "y", &at.y),
                     0);
    assert_true(json.status == 1 && level == 1 && point_equal(at, (Point){1, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unreachable_area_is_one_problem_placed_at_its_exit),
        cmocka_unit_test(a_door_must_have_floor_on_both_sides),
        cmocka_unit_test(stairs_need_a_partner_unless_they_lead_out),
        cmocka_unit_test(links_must_lead_to_floor),
        cmocka_unit_test(a_link_that_can_never_act_is_a_problem),
        cmocka_unit_test(a_one_way_trip_is_sound_if_it_leaves_a_way_back_or_out),
        cmocka_unit_test(a_drop_is_a_one_way_trip_unless_it_has_a_ladder),
        cmocka_unit_test(crates_must_match_goals_and_be_movable),
        cmocka_unit_test(each_puzzle_of_a_collection_is_checked_from_its_own_start),
        cmocka_unit_test(reach_and_traps_agree_with_a_route_to_every_cell),
        cmocka_unit_test(problems_past_the_limit_are_counted),
        cmocka_unit_test(the_command_fails_only_when_there_are_problems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
