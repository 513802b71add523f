#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include "dungeon/finish/finish.h"
#include "game/known_corner.h"

static const Point CORNERS[DIRECTION_COUNT] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

// In CORNER_UNITS from the level's corner.
static Point moved_corner(const KnownLevel *known, Point at, Direction corner)
{
    Point move = known_corner_offset(known, at, corner);
    return (Point){(at.x + CORNERS[corner].x) * CORNER_UNITS + move.x,
                   (at.y + CORNERS[corner].y) * CORNER_UNITS + move.y};
}

static void assert_convex(const KnownLevel *known, Point at)
{
    Point quad[DIRECTION_COUNT];
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        quad[corner] = moved_corner(known, at, corner);
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point a = quad[i];
        Point b = quad[(i + 1) % 4];
        Point c = quad[(i + 2) % 4];
        if ((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) <= 0) {
            fail_msg("cell %d,%d of %dx%d is not convex", at.x, at.y, known->level->width,
                     known->level->height);
        }
    }
}

// A round room one cell in from the level's border. `outside` is the percentage of the other cells
// that are floor, and `secret` makes the rest secret doors instead of rock.
static Walk round_room(int width, int height, int outside, bool secret)
{
    Random random = {(uint64_t)(width * 100 + height)};
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, width + 2, height + 2, NULL);
    Area room = {{1, 1}, width, height};
    level_add_zone(level, (Zone){.area = room, .kind = ZONE_ROUND});
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            bool is_floor = random_below(&random, 100) < outside || round_contains(room, at);
            *level_edit(level, at) = (Cell){.floor = is_floor || secret ? FLOOR_PLAIN : FLOOR_ROCK,
                                            .door = !is_floor && secret ? SIDE_SECRET : SIDE_OPEN};
        }
    }
    level->start = (Point){1 + width / 2, 1 + height / 2};
    level->has_start = true;
    assert_true(dungeon_finish(dungeon, NULL));
    return walk_in(dungeon);
}

#define for_each_floor(known, at)                                                                  \
    for (Point at = {0, 0}; (at).y < (known).level->height; (at).y++)                              \
        for ((at).x = 0; (at).x < (known).level->width; (at).x++)                                  \
            if (known_cell(&(known), at).floor != FLOOR_ROCK)

// In cells, to the first order.
static double distance_from_ellipse(int width, int height, Point corner)
{
    double a = width / 2.0;
    double b = height / 2.0;
    double x = (double)corner.x / CORNER_UNITS - 1 - a;
    double y = (double)corner.y / CORNER_UNITS - 1 - b;
    return fabs(x * x / (a * a) + y * y / (b * b) - 1) / (2 * hypot(x / (a * a), y / (b * b)));
}

static void the_walls_of_a_round_room_end_on_its_ellipse(void **state)
{
    (void)state;
    for (int width = 2; width <= 40; width++) {
        for (int height = MAX(2, width / 2); height <= width; height += 1 + width / 16) {
            // The flat side of a large ellipse is so nearly straight that a corner may stop short.
            double tolerance = width == height || width < 25 ? 0.05 : 0.125;
            g_auto(Walk) walk = round_room(width, height, 0, false);
            KnownLevel known = known_level(walk.game, 0, false);
            for_each_floor(known, at)
            {
                for (Direction side = NORTH; side <= WEST; side++) {
                    Point move = known_corner_offset(&known, at, side);
                    double miss =
                        distance_from_ellipse(width, height, moved_corner(&known, at, side));
                    if (known_corner_cells(&known, at, side) == 15) {
                        assert_true(move.x == 0 && move.y == 0);
                    } else if (miss > tolerance || hypot(move.x, move.y) > 0.85 * CORNER_UNITS) {
                        fail_msg("%dx%d: %d,%d misses by %g, moves by %d,%d", width, height, at.x,
                                 at.y, miss, move.x, move.y);
                    }
                }
            }
        }
    }
}

static void a_small_circle_is_a_regular_polygon(void **state)
{
    (void)state;
    for (int size = 2; size <= 11; size++) {
        g_auto(Walk) walk = round_room(size, size, 0, false);
        KnownLevel known = known_level(walk.game, 0, false);
        for_each_floor(known, at)
        {
            for (Direction side = NORTH; side <= WEST; side++) {
                Point from = moved_corner(&known, at, side);
                Point to = moved_corner(&known, at, direction_turn(side, 1));
                if (known_side(&known, at, side) == SIDE_WALL) {
                    assert_near(hypot(to.x - from.x, to.y - from.y) / CORNER_UNITS,
                                size * sin(G_PI / (4 * size)), 0.01);
                }
            }
        }
    }
}

static void cells_stay_convex_wherever_passages_meet_a_room(void **state)
{
    (void)state;
    for (int width = 1; width <= 30; width++) {
        for (int height = 1; height <= width; height += 1 + width / 12) {
            for (int outside = 0; outside <= 100; outside += 50) {
                g_auto(Walk) walk = round_room(width, height, outside, false);
                KnownLevel known = known_level(walk.game, 0, false);
                for_each_floor(known, at)
                {
                    assert_convex(&known, at);
                }
            }
        }
    }
}

static void assert_group_agrees(const KnownLevel *known, Point at, Direction corner)
{
    unsigned cells = known_corner_cells(known, at, corner);
    assert_true(cells >> direction_opposite(corner) & 1);
    for (Direction bit = NORTH; bit <= WEST; bit++) {
        Point other = {at.x + CORNERS[corner].x + CORNERS[bit].x - 1,
                       at.y + CORNERS[corner].y + CORNERS[bit].y - 1};
        unsigned theirs = known_corner_cells(known, other, direction_opposite(bit));
        assert_int_equal(cells & theirs, cells >> bit & 1 ? cells | theirs : 0);
        assert_true(!(cells >> bit & 1) ||
                    point_equal(moved_corner(known, at, corner),
                                moved_corner(known, other, direction_opposite(bit))));
    }
}

static void joined_cells_share_their_corners_in_any_dungeon(void **state)
{
    (void)state;
    int moved = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        g_auto(Walk) walk = walk_in(random_built_dungeon(seed));
        KnownLevel known = known_level(walk.game, 0, seed % 2);
        for_each_floor(known, at)
        {
            assert_convex(&known, at);
            for (Direction corner = NORTH; corner <= WEST; corner++) {
                assert_group_agrees(&known, at, corner);
                moved += known_corner_offset(&known, at, corner).x != 0;
            }
        }
    }
    assert_true(moved > 1000);
}

static void masonry_parts_the_cells_at_a_corner_and_doors_do_not(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text("dungeon 2\nlevel: A\n@.\n..\n0,0 edge: east secret door\n"
                                     "0,0 edge: south door\n1,1 side: west wall\n");
    KnownLevel known = known_level(walk.game, 0, false);
    assert_int_equal(known_corner_cells(&known, (Point){0, 0}, SOUTH), 1 | 8);
    assert_int_equal(known_corner_cells(&known, (Point){1, 1}, NORTH), 2 | 4);
    known.reveal = true;
    assert_int_equal(known_corner_cells(&known, (Point){1, 1}, NORTH), 15);
}

static void unfound_secrets_move_no_corner(void **state)
{
    (void)state;
    for (int size = 3; size <= 12; size++) {
        g_auto(Walk) plain = round_room(size, 7, 30, false);
        g_auto(Walk) secret = round_room(size, 7, 30, true);
        KnownLevel known = known_level(plain.game, 0, false);
        KnownLevel hiding = known_level(secret.game, 0, false);
        for_each_floor(known, at)
        {
            for (Direction corner = NORTH; corner <= WEST; corner++) {
                assert_int_equal(known_corner_cells(&known, at, corner),
                                 known_corner_cells(&hiding, at, corner));
                assert_true(point_equal(moved_corner(&known, at, corner),
                                        moved_corner(&hiding, at, corner)));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walls_of_a_round_room_end_on_its_ellipse),
        cmocka_unit_test(a_small_circle_is_a_regular_polygon),
        cmocka_unit_test(cells_stay_convex_wherever_passages_meet_a_room),
        cmocka_unit_test(joined_cells_share_their_corners_in_any_dungeon),
        cmocka_unit_test(masonry_parts_the_cells_at_a_corner_and_doors_do_not),
        cmocka_unit_test(unfound_secrets_move_no_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
