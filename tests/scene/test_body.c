// The free body on the plain grid.
#include "support/motion_fixture.h"
#include "support/random_dungeon.h"
#include "support/testing.h"

#define LEVEL "dungeon 1\nlevel: One\nfacing: east\n"

static void a_free_body_is_as_fast_in_all_eight_directions(void **state)
{
    (void)state;
    for (int i = 0; i < 16; i++) {
        g_auto(MotionFixture) fixture = motion_in(hall_of_size(21, 21), STYLE_CRYPT);
        vec2s way = heading_vector((float)i * GLM_PI_4f);
        float tilt = i < 8 ? 1.5F : 0.5F;
        for (int frame = 0; frame < 20; frame++) {
            motion_drive(&fixture,
                         (Drive){glms_vec2_scale(way, tilt), 3, 0.15F, .deceleration = 12}, 0.1F);
        }
        assert_near(glms_vec2_dot(fixture.body.velocity, way), i < 8 ? 3 : 1.5, 1e-3);
        motion_drive(&fixture, (Drive){.deceleration = 12}, 0.1F);
        assert_near(glms_vec2_norm(fixture.body.velocity), i < 8 ? 1.8 : 0.3, 0.01);
    }
}

static void a_free_body_slides_along_a_wall(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(LEVEL "@....\n#####\n");
    for (int frame = 0; frame < 40; frame++) {
        motion_drive(&fixture, (Drive){{{1, 1}}, 3, 0.15F, .deceleration = 12}, 0.1F);
    }
    assert_walker_at(fixture.walk.game, 0, 4, 0);
    assert_near(fixture.body.place.position.y, 0.5 - BODY_RADIUS, 1e-4);
    assert_int_equal(fixture.walk.game->blocked, 0);
}

static void a_free_body_never_leaves_the_floor_at_any_speed(void **state)
{
    (void)state;
    int moves = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        g_auto(MotionFixture) fixture = motion_in(
            seed < 20 ? random_dungeon(seed) : random_wired_dungeon(2 * seed), STYLE_CRYPT);
        Random random = {seed};
        for (int frame = 0; frame < 300; frame++) {
            vec2s wish = heading_vector(7 * random_unit(&random));
            motion_drive(&fixture, (Drive){wish, frame % 2 ? 3 : 500, 0.01F, .deceleration = 12},
                         frame % 7 ? 0.05F : 2);
            assert_true(fmaxf(fabsf(fixture.body.place.position.x),
                              fabsf(fixture.body.place.position.y)) < 0.5001F);
            assert_true(
                dungeon_is_walkable(fixture.walk.dungeon, fixture.walk.game->walker.pose.place));
            assert_false(game_has_crate(fixture.walk.game, fixture.walk.game->walker.pose.place));
        }
        moves += fixture.walk.game->walker.moves;
    }
    assert_true(moves > 500);
}

static void a_free_body_is_stopped_by_thin_walls_corners_and_locked_doors(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL "+---+---+\n| @ L   |\n+---+   +\n|       |\n+---+---+\n");
    for (int frame = 0; frame < 64; frame++) {
        motion_drive(&fixture,
                     (Drive){heading_vector((float)frame * GLM_PI_4f), 500, 0, .deceleration = 12},
                     2);
        assert_true(fmaxf(fabsf(fixture.body.place.position.x),
                          fabsf(fixture.body.place.position.y)) < 0.501F - BODY_RADIUS);
    }
    assert_int_equal(fixture.walk.game->walker.moves, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_body_is_as_fast_in_all_eight_directions),
        cmocka_unit_test(a_free_body_slides_along_a_wall),
        cmocka_unit_test(a_free_body_never_leaves_the_floor_at_any_speed),
        cmocka_unit_test(a_free_body_is_stopped_by_thin_walls_corners_and_locked_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
