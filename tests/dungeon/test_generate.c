#include "dungeon/check/check.h"
#include "dungeon/generate/generate.h"
#include "dungeon/step.h"
#include "formats/native/write.h"
#include "game/travel.h"
#include "support/same_dungeon.h"
#include "support/testing.h"

enum { QUEST_SEEDS = 150 };

static int count_reachable(const Level *level)
{
    g_autofree bool *seen = g_new0(bool, level_cell_count(level));
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_val(found, level->start);
    seen[level_index(level, level->start)] = true;
    for (guint i = 0; i < found->len; i++) {
        Point at = g_array_index(found, Point, i);
        for (Direction way = NORTH; way <= WEST; way++) {
            Point next = point_step(at, way);
            if (step_can_cross(level, at, way) && !seen[level_index(level, next)]) {
                seen[level_index(level, next)] = true;
                g_array_append_val(found, next);
            }
        }
    }
    return (int)found->len;
}

static void assert_door_fits(const Level *level, Point at)
{
    Direction through = level_cell(level, at).facing;
    for (Direction way = NORTH; way <= WEST; way++) {
        assert_int_equal(step_can_cross(level, at, way), way % 2 == through % 2);
    }
}

static void assert_valid(const Level *level)
{
    int walkable = 0;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            walkable += floor_is_walkable(level_cell(level, at).floor);
            if (level_cell(level, at).door != SIDE_OPEN) {
                assert_door_fits(level, at);
            }
        }
    }
    assert_int_equal(count_reachable(level), walkable);
    assert_int_equal(level->counts.exits, 1);
    assert_int_equal(level_cell(level, level->start).floor, FLOOR_PLAIN);
}

static void every_kind_at_every_size_is_connected_from_start_to_exit(void **state)
{
    (void)state;
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_CAVE; kind++) {
        for (int width = 2; width < 34; width++) {
            for (int height = 1 + width % 5; height < 34; height += 5) {
                g_autoptr(Dungeon) dungeon =
                    generate_dungeon(kind, width, height, width * height, NULL);
                const Level *level = dungeon_level(dungeon, 0);
                assert_true(level->width == width && level->height == height);
                assert_int_equal(dungeon->warnings->len, 0);
                assert_valid(level);
            }
        }
    }
}

static void a_maze_has_no_loop(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = generate_dungeon(GENERATE_MAZE, 41, 21, 3, NULL);
    assert_int_equal(dungeon_level(dungeon, 0)->counts.floor_cells, 2 * 20 * 10 - 1);
}

static void the_seed_alone_decides_the_level(void **state)
{
    (void)state;
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_QUEST; kind++) {
        g_autoptr(Dungeon) first = generate_dungeon(kind, 40, 30, 7, NULL);
        g_autoptr(Dungeon) again = generate_dungeon(kind, 40, 30, 7, NULL);
        g_autoptr(Dungeon) other = generate_dungeon(kind, 40, 30, 8, NULL);
        assert_same_dungeon(again, first);
        assert_memory_not_equal(dungeon_level(first, 0)->cells, dungeon_level(other, 0)->cells,
                                sizeof(Cell) * 40 * 30);
    }
}

// The largest level fits in a file only if it takes under two bytes a cell.
static void a_generated_level_is_written_in_about_a_byte_a_cell(void **state)
{
    (void)state;
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_QUEST; kind++) {
        g_autoptr(Dungeon) dungeon = generate_dungeon(kind, 200, 200, 1, NULL);
        g_autoptr(GString) text = native_text(dungeon);
        assert_in_range(text->len, 200 * 200, 220 * 200);
        g_autoptr(Dungeon) again = dungeon_from_text(text->str);
        assert_same_dungeon(again, dungeon);
    }
}

// From the smallest size to one with the most wards.
static Dungeon *random_quest(uint64_t seed)
{
    return generate_dungeon(GENERATE_QUEST, 11 + (int)(seed % 71), 11 + (int)(seed * 7 % 67), seed,
                            NULL);
}

static Script *route_to_exit(const Game *game, RouteVerdict *verdict)
{
    const Level *level = game_level(game);
    int index = 0;
    while (level->cells[index].floor != FLOOR_EXIT) {
        index++;
    }
    return travel_shortest(game, (Place){0, {index % level->width, index / level->width}}, verdict);
}

static void a_quest_passes_the_check_and_its_route_replays(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < QUEST_SEEDS; seed++) {
        g_autoptr(Dungeon) dungeon = random_quest(seed);
        assert_valid(dungeon_level(dungeon, 0));
        g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
        assert_int_equal(report.problems->len + report.undecided->len + dungeon->warnings->len, 0);
        g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
        g_autoptr(Script) route = route_to_exit(game, NULL);
        assert_non_null(route);
        script_play(route, game, NULL);
        assert_true(game->walker.exited);
        assert_int_equal(game->blocked, 0);
    }
}

// Replaces each occurrence of `sound` in turn, and returns how many there are.
static int assert_each_is_needed(const char *text, const char *sound, const char *broken)
{
    int count = 0;
    for (const char *at = strstr(text, sound); at; at = strstr(at + 1, sound), count++) {
        g_autofree char *changed =
            g_strdup_printf("%.*s%s%s", (int)(at - text), text, broken, at + strlen(sound));
        g_autoptr(Dungeon) dungeon = dungeon_from_text(changed);
        g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
        RouteVerdict verdict = ROUTE_FOUND;
        g_autoptr(Script) route = route_to_exit(game, &verdict);
        assert_null(route);
        assert_int_equal(verdict, ROUTE_NONE);
    }
    return count;
}

static void a_quest_needs_every_key_and_lever_and_has_a_shortcut(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < QUEST_SEEDS; seed += 7) {
        g_autoptr(Dungeon) dungeon = random_quest(seed);
        g_autoptr(GString) text = native_text(dungeon);
        assert_in_range(assert_each_is_needed(text->str, "key: ", "key: bent "), 2, 8);
        assert_in_range(assert_each_is_needed(text->str, "north opens", "north closes"), 1, 7);
        assert_non_null(strstr(text->str, "plate: opens"));
    }
}

static void a_quest_too_small_for_four_rooms_is_refused(void **state)
{
    (void)state;
    g_autoptr(GError) error = NULL;
    assert_null(generate_dungeon(GENERATE_QUEST, 40, 10, 1, &error));
    assert_non_null(strstr(error->message, "at least 11x11"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_at_every_size_is_connected_from_start_to_exit),
        cmocka_unit_test(a_maze_has_no_loop),
        cmocka_unit_test(the_seed_alone_decides_the_level),
        cmocka_unit_test(a_generated_level_is_written_in_about_a_byte_a_cell),
        cmocka_unit_test(a_quest_passes_the_check_and_its_route_replays),
        cmocka_unit_test(a_quest_needs_every_key_and_lever_and_has_a_shortcut),
        cmocka_unit_test(a_quest_too_small_for_four_rooms_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
