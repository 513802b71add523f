#include "support/testing.h"

#include "base/random.h"
#include "dungeon/check/check.h"
#include "dungeon/finish/finish.h"
#include "game/game.h"
#include "game/history.h"

#define LEVEL "dungeon 1\nlevel: A\n"

// A room with enough crate positions to exceed any search limit.
#define STORE "@.........\n.$.$.$.$..\n..........\n.$.$.$.$..\n..........\nxxxxxxxxx.\n"

static bool is_about_crates(const Problem *problem)
{
    return strstr(problem->message, "crates shut off");
}

static void append_places(GString *text, const GArray *list, const char *suffix)
{
    for (guint i = 0; i < list->len; i++) {
        const Problem *problem = &g_array_index(list, Problem, i);
        if (is_about_crates(problem)) {
            g_string_append_printf(text, "%s%d:%d,%d%s", text->len ? " " : "",
                                   problem->place.level + 1, problem->place.at.x,
                                   problem->place.at.y, suffix);
        }
    }
}

// `expected` lists the places as "LEVEL:X,Y", with "?" after one that is not decided.
static void assert_shut_off(const char *map, const char *expected)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(map);
    g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
    g_autoptr(GString) found = g_string_new("");
    append_places(found, report.problems, "");
    append_places(found, report.undecided, "?");
    if (strcmp(found->str, expected) != 0) {
        fail_msg("found \"%s\", not \"%s\", in\n%s", found->str, expected, map);
    }
}

static void crates_that_cannot_be_passed_shut_off_the_exit(void **state)
{
    (void)state;
    assert_shut_off(LEVEL "@$.xE\n", "1:4,0");
    assert_shut_off(LEVEL "@$$xxE\n", "1:5,0");
    assert_shut_off(LEVEL "@**.\n.**E\n", "1:3,1");
    assert_shut_off(LEVEL "@$D.E\n###x#\n", "1:4,0");
    assert_shut_off(LEVEL "@.\nlevel: B\n@$xE\n", "2:3,0");
}

static void crates_that_can_be_pushed_aside_shut_off_nothing(void **state)
{
    (void)state;
    assert_shut_off(LEVEL "@$.x\n##E#\n", "");
    assert_shut_off(LEVEL "@$Ex\n", "");
    assert_shut_off(LEVEL STORE "#########$#\n#########..E\n#########.#\n", "");
}

static void crates_shut_off_areas_and_links_too(void **state)
{
    (void)state;
    assert_shut_off(LEVEL "E@**..\n", "1:4,0");
    assert_shut_off(LEVEL "E@T#*.\n2,0 link: A 4,0\n", "1:2,0");
    assert_shut_off(LEVEL "@T#*E\n1,0 link: A 3,0\n", "1:4,0");
    assert_shut_off(LEVEL "@$x>\n3,0 stairs: B 0,0\nlevel: B\n<.E\n0,0 stairs: A 3,0\n", "2:2,0");
}

static void a_plain_puzzle_may_have_floor_that_nobody_reaches(void **state)
{
    (void)state;
    assert_shut_off(LEVEL "x$@**..\n", "");
}

static void crates_elsewhere_do_not_hide_a_blocked_corridor(void **state)
{
    (void)state;
    assert_shut_off(LEVEL STORE "#########.\n#########$\n#########.\n#########E\n", "1:9,9");
}

// The solved crates are nearer to the exit than the one that blocks its corridor, and those in the
// store have too many positions to try.
static void what_the_search_cannot_settle_is_listed_and_does_not_fail(void **state)
{
    (void)state;
    const char *path = scratch_file("hard.dungeon", LEVEL STORE "#########.$.........E#\n"
                                                                "####################**\n"
                                                                "####################**\n"
                                                                "####################**\n"
                                                                "####################**\n"
                                                                "####################**\n");
    g_auto(Run) lines = run_program("check", path);
    assert_int_equal(lines.status, 0);
    assert_contains(lines.out, "cell 20,6: not decided whether crates shut off this exit");
    assert_contains(lines.out, "1 place not decided.");
    assert_null(strstr(lines.out, "No problems"));

    g_autoptr(json_t) answer = ask_program("check", path);
    Point at = {0};
    assert_int_equal(
        json_unpack(answer, "{s[!] s[{si si}!]}", "problems", "undecided", "x", &at.x, "y", &at.y),
        0);
    assert_true(point_equal(at, (Point){20, 6}));
}

static const SideKind SIDES[] = {SIDE_WALL, SIDE_DOOR, SIDE_LOCKED, SIDE_ILLUSION};
static const FloorKind LINK_FLOORS[] = {FLOOR_TELEPORTER, FLOOR_STAIRS_DOWN};
enum { WIDTH = 4, HEIGHT = 3, CELLS = WIDTH * HEIGHT };

static Point point_of(int index)
{
    return (Point){index % WIDTH, index / WIDTH};
}

static Dungeon *random_dungeon(Random *random, Point exit)
{
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, WIDTH, HEIGHT, NULL);
    level->wraps_x = random_below(random, 6) == 0;
    for (int i = 0; i < CELLS; i++) {
        Cell *cell = level_edit(level, point_of(i));
        cell->floor = i > 0 && random_below(random, 7) == 0 ? FLOOR_ROCK : FLOOR_PLAIN;
        if (point_equal(point_of(i), exit)) {
            cell->floor = FLOOR_EXIT;
        } else if (random_below(random, 12) == 0) {
            cell->floor = LINK_FLOORS[random_below(random, G_N_ELEMENTS(LINK_FLOORS))];
            level_add_link(level, (Link){.from = point_of(i),
                                         .to = {0, point_of(random_below(random, CELLS))}});
        }
        if (cell->floor == FLOOR_ROCK) {
            continue;
        }
        cell->crate = cell->goal = random_below(random, 4) == 0;
        cell->door = random_below(random, 14) == 0 ? SIDE_DOOR : SIDE_OPEN;
        for (Direction way = NORTH; way <= WEST; way++) {
            if (random_below(random, 10) == 0) {
                cell_set_side(cell, way, SIDES[random_below(random, G_N_ELEMENTS(SIDES))]);
            }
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

// The game state that determines where the walker can go.
typedef struct Position {
    Point walker;
    Marks marks[CELLS];
} Position;

static void add_position(const Game *game, GHashTable *seen, GArray *queue)
{
    Position position = {.walker = game->walker.pose.place.at};
    for (int i = 0; i < CELLS; i++) {
        position.marks[i] =
            game_marks(game, (Place){0, point_of(i)}) & (MARK_SIDES | MARK_DOOR | MARK_CRATE);
    }
    if (g_hash_table_add(seen, g_bytes_new(&position, sizeof position))) {
        g_array_append_val(queue, position);
    }
}

static bool play_reaches_the_exit(const Dungeon *dungeon)
{
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Position));
    add_position(game, seen, queue);
    for (guint next = 0; next < queue->len; next++) {
        Position position = g_array_index(queue, Position, next);
        for (int action = 0; action < 2 * DIRECTION_COUNT; action++) {
            for (int i = 0; i < CELLS; i++) {
                history_restore_marks(game, (Place){0, point_of(i)}, position.marks[i]);
            }
            Pose pose = {{0, position.walker}, (Direction)(action / 2)};
            game_restore_walker(game, (Walker){.pose = pose});
            game_apply(game, action % 2 ? COMMAND_USE : COMMAND_FORWARD);
            if (game->walker.exited) {
                return true;
            }
            add_position(game, seen, queue);
        }
    }
    return false;
}

static bool reports_at(const Report *report, Point at, const char *part)
{
    bool found = false;
    for (guint i = 0; i < report->problems->len; i++) {
        Problem problem = g_array_index(report->problems, Problem, i);
        found |= point_equal(problem.place.at, at) && strstr(problem.message, part);
    }
    return found;
}

static void the_exit_is_reported_exactly_when_no_play_reaches_it(void **state)
{
    (void)state;
    enum { ROUNDS = 500 };
    Random random = {1};
    int shut_off = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Point exit = point_of(1 + random_below(&random, CELLS - 1));
        g_autoptr(Dungeon) dungeon = random_dungeon(&random, exit);
        g_auto(Report) report = check_dungeon(dungeon, (Place){0});
        bool by_crates = reports_at(&report, exit, "crates shut off this exit");
        if ((by_crates || reports_at(&report, exit, "unreachable")) ==
            play_reaches_the_exit(dungeon)) {
            fail_msg("check and the game disagree in round %d", round);
        }
        assert_int_equal(report.undecided->len, 0);
        shut_off += by_crates;
    }
    assert_in_range(shut_off, ROUNDS / 10, ROUNDS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crates_that_cannot_be_passed_shut_off_the_exit),
        cmocka_unit_test(crates_that_can_be_pushed_aside_shut_off_nothing),
        cmocka_unit_test(crates_shut_off_areas_and_links_too),
        cmocka_unit_test(a_plain_puzzle_may_have_floor_that_nobody_reaches),
        cmocka_unit_test(crates_elsewhere_do_not_hide_a_blocked_corridor),
        cmocka_unit_test(what_the_search_cannot_settle_is_listed_and_does_not_fail),
        cmocka_unit_test(the_exit_is_reported_exactly_when_no_play_reaches_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
