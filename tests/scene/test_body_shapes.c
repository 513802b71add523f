// The free body among round rooms, caves, `wall:` lines and heights.
#include "support/motion_fixture.h"
#include "support/random_dungeon.h"
#include "support/testing.h"

#include "dungeon/generate/generate.h"
#include "dungeon/step.h"
#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 2\nlevel: One\nfacing: east\n"
#define ROW ".........\n"
#define HALL LEVEL ROW ROW ROW ROW "....@....\n" ROW ROW ROW ROW
#define FRAME (1.0F / 120)

static Drive toward(float heading)
{
    return (Drive){heading_vector(heading), 3, 0.15F, .deceleration = 12};
}

// The chords of a room of radius 4.5 lie within 0.06 of its circle.
static void a_body_runs_round_a_round_room_without_losing_speed(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(HALL "0,0-8,8 shape: round\n");
    for (int frame = 0; frame < 2000; frame++) {
        vec3s eye = motion_eye(&fixture);
        motion_drive(&fixture, toward(atan2f(eye.x - 4, 4 - eye.z) + (frame < 300 ? 0 : 1.1F)),
                     FRAME);
        if (frame > 400) {
            assert_near(hypotf(eye.x - 4, eye.z - 4), 4.47 - BODY_RADIUS, 0.06);
            assert_true(glms_vec2_norm(fixture.body.velocity) > 2.2F);
        }
    }
}

static void a_body_slides_along_a_wall_line_at_any_angle_at_an_even_speed(void **state)
{
    (void)state;
    for (int rise = 1; rise <= 8; rise++) {
        g_autofree char *map = g_strdup_printf(HALL "wall: 0,%d 9,0\n", rise);
        g_auto(MotionFixture) fixture = motion_in_text(map);
        float heading = GLM_PI_2f - atanf((float)rise / 9);
        for (int frame = 0; frame < 300; frame++) {
            motion_drive(&fixture, toward(heading - GLM_PI_2f), FRAME);
        }
        for (int frame = 0; frame < 150; frame++) {
            motion_drive(&fixture, toward(heading - GLM_PI_4f), FRAME);
            assert_near(motion_wall_distance(&fixture, motion_eye(&fixture)), BODY_RADIUS + 0.085,
                        0.002);
            assert_true(frame < 80 || glms_vec2_norm(fixture.body.velocity) > 2.08F);
        }
        assert_int_equal(fixture.walk.game->blocked, 0);
    }
}

static void a_body_goes_round_the_end_of_a_wall_line_and_the_game_follows(void **state)
{
    (void)state;
    for (int i = 0; i < 12; i++) {
        g_autofree char *map =
            g_strdup_printf(HALL "wall: 0,3.%d 5.%d,3.%d\n", i * 7 % 10, i % 10, i * 3 % 10);
        g_auto(MotionFixture) fixture = motion_in_text(map);
        const float headings[] = {0.8F, -0.1F, -2.2F, -2.2F, 0};
        for (int frame = 0; frame < 5 * 130; frame++) {
            motion_drive(&fixture, toward(headings[frame / 130]), FRAME);
        }
        assert_true(fixture.walk.game->walker.pose.place.at.y < 3 &&
                    fixture.walk.game->walker.pose.place.at.x < 4);
    }
}

static void a_body_climbs_a_ladder_falls_off_it_and_is_stopped_by_a_ledge(void **state)
{
    (void)state;
    for (int has_ladder = false; has_ladder <= true; has_ladder++) {
        g_autofree char *map = g_strconcat(LEVEL "@...\n####\n1,0 floor: 0.25\n2,0-3,0 floor: 2\n",
                                           has_ladder ? "1,0 ladder: east\n" : "", NULL);
        g_auto(MotionFixture) fixture = motion_in_text(map);
        fixture.lens.eye_height = 0.2F;
        motion_drive(&fixture, toward(0), 0);
        for (int frame = 0; frame < 800; frame++) {
            vec3s before = motion_eye(&fixture);
            motion_drive(&fixture, toward(frame < 400 ? GLM_PI_2f : -GLM_PI_2f), FRAME);
            vec3s eye = motion_eye(&fixture);
            assert_true(glms_vec3_distance(before, eye) < 9 * FRAME);
            assert_true(motion_is_in_open_air(&fixture, eye));
            if (frame == 399) {
                assert_near(eye.x, (has_ladder ? 3.5 : 1.5) - BODY_RADIUS, 1e-4);
                assert_near(eye.y, has_ladder ? 2.2 : 0.45, 1e-4);
            }
        }
        assert_near(motion_eye(&fixture).y, 0.2, 1e-4);
        assert_false(fixture.body.settling);
    }
}

static void a_body_ducks_under_a_low_ceiling(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(
        LEVEL "@....\n#####\n0,0-4,0 ceiling: 2\n2,0 ceiling: 0.75\n3,0 floor: 0.25\n");
    fixture.lens.eye_height = 0.85F;
    for (int frame = 0; frame < 600; frame++) {
        motion_drive(&fixture, toward(frame < 300 ? GLM_PI_2f : -GLM_PI_2f), FRAME);
        assert_true(motion_is_in_open_air(&fixture, motion_eye(&fixture)));
    }
    assert_int_equal(fixture.walk.game->walker.moves, 8);
}

static void a_body_fits_through_every_passage_of_a_cave(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        g_auto(MotionFixture) fixture = motion_in(
            generate_dungeon(seed % 2 ? GENERATE_CAVE : GENERATE_MAZE, 16, 16, seed, NULL),
            STYLE_CAVE);
        const Pose *pose = &fixture.walk.game->walker.pose;
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            Direction way = (Direction)random_below(&random, DIRECTION_COUNT);
            Point goal = point_step(pose->place.at, way);
            if (level_cell(game_level(fixture.walk.game), goal).floor != FLOOR_PLAIN) {
                continue;
            }
            for (int frame = 0; frame < 60 && !point_equal(pose->place.at, goal); frame++) {
                vec3s eye = motion_eye(&fixture);
                motion_drive(&fixture, toward(atan2f((float)goal.x - eye.x, eye.z - (float)goal.y)),
                             0.03F);
                assert_true(motion_masonry_distance(&fixture, motion_eye(&fixture)) > 0.2F);
            }
            assert_walker_at(fixture.walk.game, 0, goal.x, goal.y);
        }
    }
}

static void a_body_never_jumps_nor_passes_a_wall_in_any_dungeon(void **state)
{
    (void)state;
    int moves = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_auto(MotionFixture) fixture =
            motion_in(random_built_dungeon(seed), seed % 3 ? STYLE_CRYPT : STYLE_CAVE);
        Random random = {seed};
        Drive drive = {0};
        motion_drive(&fixture, drive, 0);
        for (int frame = 0; frame < 1000; frame++) {
            drive = frame % 40 ? drive : toward(7 * random_unit(&random));
            vec3s before = motion_eye(&fixture);
            int moves_before = fixture.walk.game->walker.moves;
            if (motion_drive(&fixture, drive, 2 * FRAME)) {
                continue;
            }
            vec3s eye = motion_eye(&fixture);
            assert_true(glms_vec3_distance(before, eye) < 0.17F);
            assert_false(motion_crosses_wall(&fixture, before, eye));
            assert_true(fixture.walk.game->walker.moves - moves_before <= 4);
            assert_true(motion_wall_distance(&fixture, eye) >
                        fminf(motion_wall_distance(&fixture, before) - 0.002F, 0.2F));
            assert_true(motion_is_in_open_air(&fixture, eye));
            Viewpoint view = viewpoint_of_scene(fixture.scene, &fixture.lens, 1);
            assert_true(lroundf(view.grid_eye[0]) == 0 && lroundf(view.grid_eye[1]) == 0);
            Point centre = dungeon_map_centre(fixture.scene->map);
            vec3s middle = {{(float)centre.x, 0, (float)centre.y}};
            assert_true(motion_wall_distance(&fixture, middle) < 0.01F ||
                        !motion_crosses_wall(&fixture, middle, eye));
        }
        moves += fixture.walk.game->walker.moves;
    }
    assert_true(moves > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_runs_round_a_round_room_without_losing_speed),
        cmocka_unit_test(a_body_slides_along_a_wall_line_at_any_angle_at_an_even_speed),
        cmocka_unit_test(a_body_goes_round_the_end_of_a_wall_line_and_the_game_follows),
        cmocka_unit_test(a_body_climbs_a_ladder_falls_off_it_and_is_stopped_by_a_ledge),
        cmocka_unit_test(a_body_ducks_under_a_low_ceiling),
        cmocka_unit_test(a_body_fits_through_every_passage_of_a_cave),
        cmocka_unit_test(a_body_never_jumps_nor_passes_a_wall_in_any_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
