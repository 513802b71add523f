// Props keep their shape in warped cells, and stand against the true wall.
#include "support/motion_fixture.h"
#include "support/testing.h"

#include "dungeon/finish/finish.h"

enum { SIDE = 5 };

// Every cell of a small cave holds the same prop, turned the same way.
static MotionFixture cave_full_of(PropKind kind, Direction side)
{
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, SIDE + 2, SIDE + 2, NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Point at = {1 + i % SIDE, 1 + i / SIDE};
        level_edit(level, at)->floor = FLOOR_PLAIN;
        level_add_prop(level, (Prop){at, kind, side});
    }
    level->start = (Point){1, 1};
    level->has_start = true;
    assert_true(dungeon_finish(dungeon, NULL));
    return motion_in(dungeon, STYLE_CAVE);
}

static const Cage *cage_of(const MotionFixture *fixture, Point offset, PropKind kind)
{
    const Piece *piece = dungeon_map_pieces(fixture->scene->map, offset);
    while (piece && piece->mesh != mesh_of_prop(kind)) {
        piece = piece->next;
    }
    g_assert(piece);
    return &piece->instance.cage;
}

static void assert_unit_square(const Cage *cage)
{
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        vec2s at = cage_corner(cage, corner);
        vec2s next = glms_vec2_sub(cage_corner(cage, direction_turn(corner, 1)), at);
        vec2s last = glms_vec2_sub(cage_corner(cage, direction_turn(corner, 3)), at);
        assert_near(glms_vec2_norm(next), 1, 1e-4);
        assert_near(glms_vec2_cross(next, last), 1, 1e-4);
    }
}

static void a_prop_by_a_wall_is_square_to_the_true_wall(void **state)
{
    (void)state;
    for (Direction side = NORTH; side <= WEST; side++) {
        g_auto(MotionFixture) fixture = cave_full_of(PROP_CHEST, side);
        for (int i = 0; i < SIDE * SIDE; i++) {
            Point offset = {i % SIDE, i / SIDE};
            const Cage *cage = cage_of(&fixture, offset, PROP_CHEST);
            const Cage *cell = &dungeon_map_shape(fixture.scene->map, offset)->cage;
            assert_unit_square(cage);
            vec2s from = cage_corner(cell, side);
            vec2s wall = glms_vec2_sub(cage_corner(cell, direction_turn(side, 1)), from);
            for (int end = 0; end < 2; end++) {
                vec2s back = glms_vec2_sub(cage_corner(cage, direction_turn(side, end)), from);
                assert_near(glms_vec2_cross(wall, back), 0, 1e-4);
            }
        }
    }
}

static void what_hangs_is_in_the_true_middle_and_reaches_the_roof(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = cave_full_of(PROP_BELL, EAST);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Point offset = {i % SIDE, i / SIDE};
        const Cage *cage = cage_of(&fixture, offset, PROP_BELL);
        const Cage *cell = &dungeon_map_shape(fixture.scene->map, offset)->cage;
        const vec2s middle = {{0, 0}};
        assert_unit_square(cage);
        assert_near(glms_vec2_distance(cage_warp(cage, middle), cage_warp(cell, middle)), 0, 1e-4);
        for (Direction corner = NORTH; corner <= WEST; corner++) {
            assert_true(cage->top[corner] >= cell->top[corner]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_by_a_wall_is_square_to_the_true_wall),
        cmocka_unit_test(what_hangs_is_in_the_true_middle_and_reaches_the_roof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
