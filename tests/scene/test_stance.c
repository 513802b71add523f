// The stepping eye and the avatar among warped cells, `wall:` lines and heights.
#include "support/motion_fixture.h"
#include "support/random_dungeon.h"
#include "support/testing.h"

#include "dungeon/generate/generate.h"
#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 2\nlevel: One\nfacing: east\n"
#define FRAME 0.004F
#define POST_RADIUS 0.085F

typedef void Check(const MotionFixture *fixture, vec3s before, vec3s eye);

// Plays random commands, some on the heels of the last, and checks each frame that is not a cut.
// Returns how many it checked.
static int wander(MotionFixture *fixture, uint64_t seed, int commands, Check *check)
{
    Random random = {seed};
    int frames = 0;
    for (int i = 0; i < commands; i++) {
        Tempo tempo = {0.2F, random_below(&random, 2)};
        vec3s before = motion_eye(fixture);
        motion_command(fixture, random_command(&random), tempo);
        int left = random_below(&random, 3) ? 50 : 100;
        for (; left > 0 || scene_is_busy(fixture->scene); left--) {
            bool is_cut = fade_amount(&fixture->scene->fade) > 0;
            scene_advance(fixture->scene, FRAME);
            vec3s eye = motion_eye(fixture);
            if (!is_cut && fade_amount(&fixture->scene->fade) == 0) {
                check(fixture, before, eye);
                frames++;
            }
            before = eye;
        }
    }
    return frames;
}

static void check_any(const MotionFixture *fixture, vec3s before, vec3s eye)
{
    assert_true(glms_vec3_distance(before, eye) < 50 * FRAME);
    assert_true(!motion_crosses_wall(fixture, before, eye));
    assert_true(fixture->scene->camera_kind == CAMERA_ORBIT || motion_is_in_open_air(fixture, eye));
}

static void the_eye_never_jumps_nor_passes_a_wall_a_ledge_or_a_ceiling(void **state)
{
    (void)state;
    int frames = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_auto(MotionFixture) fixture =
            motion_in(random_built_dungeon(seed), seed % 3 ? STYLE_CRYPT : STYLE_CAVE);
        fixture.lens.eye_height = seed % 2 ? 0.2F : 0.85F;
        scene_set_camera(fixture.scene, seed % 5 ? CAMERA_FIRST : CAMERA_ORBIT);
        frames += wander(&fixture, seed, 50, check_any);
    }
    assert_true(frames > 50000);
}

static void check_slab(const MotionFixture *fixture, vec3s before, vec3s eye)
{
    check_any(fixture, before, eye);
    assert_true(motion_wall_distance(fixture, eye) >
                POST_RADIUS + (fixture->scene->camera_kind == CAMERA_ORBIT ? 0.08F : 0.05F));
}

// The wall's points lie on or beside the middles of cells and the lines between them.
static void the_eye_and_the_avatar_keep_clear_of_a_wall_line_wherever_it_lies(void **state)
{
    (void)state;
    static const int FRACTIONS[] = {0, 250, 400, 499, 500, 500, 501, 600, 800};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        g_autoptr(GString) map = g_string_new(LEVEL "....\n.@..\n....\n....\nwall:");
        for (int i = 0; i < 4; i++) {
            g_string_append_printf(map, "%c%d.%03d", i % 2 ? ',' : ' ',
                                   i == 0   ? 1
                                   : i == 2 ? 2
                                            : 1 + random_below(&random, 2),
                                   FRACTIONS[random_below(&random, G_N_ELEMENTS(FRACTIONS))]);
        }
        g_auto(MotionFixture) fixture = motion_in_text(map->str);
        scene_set_camera(fixture.scene, seed % 4 ? CAMERA_FIRST : CAMERA_ORBIT);
        assert_true(wander(&fixture, seed, 40, check_slab) > 0);
    }
}

static void check_rock(const MotionFixture *fixture, vec3s before, vec3s eye)
{
    check_any(fixture, before, eye);
    assert_true(motion_masonry_distance(fixture, eye) > 0.13F);
}

static void the_eye_keeps_clear_of_rough_rock(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        g_auto(MotionFixture) fixture = motion_in(
            generate_dungeon(seed % 2 ? GENERATE_CAVE : GENERATE_MAZE, 16, 16, seed, NULL),
            STYLE_CAVE);
        assert_true(wander(&fixture, seed, 150, check_rock) > 0);
    }
}

static void check_ledge(const MotionFixture *fixture, vec3s before, vec3s eye)
{
    check_any(fixture, before, eye);
    for (Direction way = NORTH; way <= WEST; way++) {
        vec2s aside = glms_vec2_scale(direction_vector(way), 0.05F);
        assert_true(
            motion_is_in_open_air(fixture, (vec3s){{eye.x + aside.x, eye.y, eye.z + aside.y}}));
    }
}

static void the_eye_clears_ladders_steps_and_low_ceilings_whichever_way_it_faces(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 9; seed++) {
        g_auto(MotionFixture) fixture = motion_in_text(
            LEVEL
            "@..\n...\n0,0-2,1 ceiling: 3\n1,0 floor: 1.5\n0,0 ladder: east\n2,0 ladder: west\n"
            "1,1 floor: 0.25\n0,1 ceiling: 0.75\n2,0 floor: -0.5\n2,0 ladder: south\n1,0 ceiling: "
            "2.25\n");
        fixture.lens.eye_height = 0.2F + 0.325F * (float)(seed % 3);
        assert_true(wander(&fixture, seed, 150, check_ledge) > 0);
    }
}

static void an_instant_step_and_a_link_arrive_at_the_height_of_the_floor(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(
        LEVEL "@.T#.\n#####\n1,0 floor: 1\n0,0 ladder: east\n2,0 teleporter: 4,0\n4,0 floor: 3\n");
    motion_command(&fixture, COMMAND_FORWARD, (Tempo){0});
    assert_near(motion_eye(&fixture).y, 1.55, 1e-5);
    motion_command(&fixture, COMMAND_FORWARD, (Tempo){0});
    assert_near(motion_eye(&fixture).y, 3.55, 1e-5);
    assert_false(scene_is_busy(fixture.scene));
}

static void the_scene_moves_until_the_haze_has_settled(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(LEVEL "@.\n##\n1,0 ceiling: sky\n");
    motion_command(&fixture, COMMAND_FORWARD, (Tempo){.seconds = 0.25F});
    while (scene_is_moving(fixture.scene)) {
        scene_advance(fixture.scene, 0.01F);
    }
    assert_near(viewpoint_of_scene(fixture.scene, &fixture.lens, 1).outdoors, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_never_jumps_nor_passes_a_wall_a_ledge_or_a_ceiling),
        cmocka_unit_test(the_eye_and_the_avatar_keep_clear_of_a_wall_line_wherever_it_lies),
        cmocka_unit_test(the_eye_keeps_clear_of_rough_rock),
        cmocka_unit_test(the_eye_clears_ladders_steps_and_low_ceilings_whichever_way_it_faces),
        cmocka_unit_test(an_instant_step_and_a_link_arrive_at_the_height_of_the_floor),
        cmocka_unit_test(the_scene_moves_until_the_haze_has_settled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
