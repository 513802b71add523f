#include "support/random_architecture.h"
#include "support/reading.h"
#include "support/testing.h"

#include "dungeon/finish/finish.h"
#include "dungeon/step.h"

#define LEVEL "dungeon 2\nlevel: A\n"

enum { SIDE = 5, ROUNDS = 3000 };

static Dungeon *hall_with_wall(Random *random, Point *a, Point *b)
{
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, SIDE, SIDE, NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    *a = random_wall_point(random, level);
    *b = random_wall_point(random, level);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_vals(points, (Point[]){*a, *b}, 2);
    assert_true(dungeon_add_outline(dungeon, level, points, NULL));
    assert_true(dungeon_finish(dungeon, NULL));
    return dungeon;
}

typedef struct ExactPoint {
    long double x;
    long double y;
} ExactPoint;

static ExactPoint nudged_middle(Point at)
{
    return (ExactPoint){(at.x + 0.5L) * OUTLINE_UNITS + 1e-5L,
                        (at.y + 0.5L) * OUTLINE_UNITS + 1e-10L};
}

static bool is_left_of(ExactPoint a, ExactPoint b, ExactPoint spot)
{
    return (b.x - a.x) * (spot.y - a.y) < (b.y - a.y) * (spot.x - a.x);
}

static bool segments_cross(ExactPoint a, ExactPoint b, ExactPoint c, ExactPoint d)
{
    return is_left_of(a, b, c) != is_left_of(a, b, d) && is_left_of(c, d, a) != is_left_of(c, d, b);
}

static void a_wall_blocks_just_the_steps_that_cross_it(void **state)
{
    (void)state;
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        Point a;
        Point b;
        g_autoptr(Dungeon) dungeon = hall_with_wall(&random, &a, &b);
        const Level *level = dungeon_level(dungeon, 0);
        for (int i = 0; i < SIDE * SIDE * DIRECTION_COUNT; i++) {
            Point at = {i % SIDE, i / SIDE % SIDE};
            Direction way = (Direction)(i / (SIDE * SIDE));
            Point next = point_step(at, way);
            bool crosses = segments_cross((ExactPoint){a.x, a.y}, (ExactPoint){b.x, b.y},
                                          nudged_middle(at), nudged_middle(next));
            assert_int_equal(step_can_cross(level, at, way),
                             level_contains(level, next) && !crosses);
        }
    }
}

static double distance_from_line(Point a, Point b, Point cell, Point point)
{
    double x = cell.x * OUTLINE_UNITS + point.x - a.x;
    double y = cell.y * OUTLINE_UNITS + point.y - a.y;
    return fabs(x * (b.y - a.y) - y * (b.x - a.x)) / hypot(b.x - a.x, b.y - a.y);
}

static void the_stretches_of_a_wall_cover_it_once(void **state)
{
    (void)state;
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Point a;
        Point b;
        g_autoptr(Dungeon) dungeon = hall_with_wall(&random, &a, &b);
        Point sum = {0, 0};
        int ends = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            Point at = {i % SIDE, i / SIDE};
            int count = 0;
            const Stretch *stretch = level_stretches_at(dungeon_level(dungeon, 0), at, &count);
            for (; count > 0; count--, stretch++) {
                Area cell = {{0, 0}, OUTLINE_UNITS + 1, OUTLINE_UNITS + 1};
                assert_true(area_contains(cell, stretch->from) && area_contains(cell, stretch->to));
                assert_true(distance_from_line(a, b, at, stretch->from) <= 0.5);
                sum.x += stretch->to.x - stretch->from.x;
                sum.y += stretch->to.y - stretch->from.y;
                ends += stretch->starts + stretch->ends;
            }
        }
        assert_true(point_equal(sum, (Point){b.x - a.x, b.y - a.y}));
        assert_int_equal(ends, point_equal(a, b) ? 0 : 2);
    }
}

static int stretch_count(const Dungeon *dungeon, int x, int y)
{
    int count = 0;
    level_stretches_at(dungeon_level(dungeon, 0), (Point){x, y}, &count);
    return count;
}

static void a_wall_along_a_side_belongs_to_the_floor(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        dungeon_from_text(LEVEL "@#.?\nwall: 1,0 1,1\nwall: 2,0 2,1\nwall: 3,0 3,1\n");
    assert_int_equal(stretch_count(dungeon, 0, 0), 1);
    assert_int_equal(stretch_count(dungeon, 2, 0), 2);
    assert_int_equal(dungeon_level(dungeon, 0)->stretches->len, 3);
}

static void a_wall_on_a_wrapping_border_blocks_both_ways(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(LEVEL "wrap: x\n@..\n...\nwall: 3,0 3,1\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_false(step_can_cross(level, (Point){0, 0}, WEST));
    assert_false(step_can_cross(level, (Point){2, 0}, EAST));
    assert_true(step_can_cross(level, (Point){2, 1}, EAST));
    assert_int_equal(stretch_count(dungeon, -3, 0), 1);
}

static void a_wall_closes_a_door_for_good_and_says_so(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        LEVEL "@.\n..\n0,0 edge: east door\n0,1 edge: east secret door\nwall: 0.8,0 1.2,2\n");
    const Level *level = dungeon_level(dungeon, 0);
    assert_int_equal(cell_side(level_cell(level, (Point){0, 0}), EAST), SIDE_OUTLINE);
    assert_int_equal(cell_side(level_cell(level, (Point){1, 1}), WEST), SIDE_WALL);
    assert_int_equal(level->counts.doors, 0);
    assert_warned(dungeon, "runs across (2, the first beside 0,0)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_blocks_just_the_steps_that_cross_it),
        cmocka_unit_test(the_stretches_of_a_wall_cover_it_once),
        cmocka_unit_test(a_wall_along_a_side_belongs_to_the_floor),
        cmocka_unit_test(a_wall_on_a_wrapping_border_blocks_both_ways),
        cmocka_unit_test(a_wall_closes_a_door_for_good_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
