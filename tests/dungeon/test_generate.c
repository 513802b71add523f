#include "dungeon/generate/generate.h"
#include "dungeon/step.h"
#include "formats/native/write.h"
#include "support/same_dungeon.h"
#include "support/testing.h"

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
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_CAVE; kind++) {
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
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_CAVE; kind++) {
        g_autoptr(Dungeon) dungeon = generate_dungeon(kind, 200, 200, 1, NULL);
        g_autoptr(GString) text = native_text(dungeon);
        assert_in_range(text->len, 200 * 200, 202 * 200);
        g_autoptr(Dungeon) again = dungeon_from_text(text->str);
        assert_same_dungeon(again, dungeon);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_at_every_size_is_connected_from_start_to_exit),
        cmocka_unit_test(a_maze_has_no_loop),
        cmocka_unit_test(the_seed_alone_decides_the_level),
        cmocka_unit_test(a_generated_level_is_written_in_about_a_byte_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
