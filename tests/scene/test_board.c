// A crate puzzle in the orbit camera.
#include "support/motion_fixture.h"
#include "support/testing.h"

#include <cglm/struct.h>

#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 2\nlevel: One\nfacing: east\n"

// The goal is round two corners, and further off than the fixture's radius.
#define WINDING LEVEL "@$........\n#########.\nx.........\n"

static int count_drawn(const MotionFixture *fixture, MeshId mesh, int variant)
{
    Viewpoint viewpoint = viewpoint_of_scene(fixture->scene, &fixture->lens, 1.6F);
    const DrawList *list = scene_list(fixture->scene, &fixture->lens, &viewpoint);
    int count = 0;
    for (int i = list->first[batch_of(mesh, 0)]; i < list->first[batch_of(mesh, 1)]; i++) {
        count += variant < 0 || list->instances[i].variant == variant;
    }
    return count;
}

static MotionFixture orbiting(const char *map)
{
    MotionFixture fixture = motion_in_text(map);
    scene_set_camera(fixture.scene, CAMERA_ORBIT);
    return fixture;
}

static void a_puzzle_shows_every_cell_and_a_dungeon_only_the_explored(G_GNUC_UNUSED void **state)
{
    g_auto(MotionFixture) puzzle = orbiting(WINDING);
    assert_int_equal(count_drawn(&puzzle, MESH_FLOOR, -1), 21);
    assert_int_equal(count_drawn(&puzzle, MESH_EFFECT, EFFECT_GRID), 21);
    assert_int_equal(count_drawn(&puzzle, MESH_EFFECT, EFFECT_GOAL), 1);
    scene_set_camera(puzzle.scene, CAMERA_FIRST);
    assert_int_equal(count_drawn(&puzzle, MESH_EFFECT, EFFECT_GRID), 0);
    assert_int_equal(dungeon_map_radius(puzzle.scene->map), 4);

    g_auto(MotionFixture) dungeon = orbiting(WINDING "5,2 cell: exit\n");
    assert_int_equal(count_drawn(&dungeon, MESH_EFFECT, EFFECT_GRID), 0);
    assert_int_equal(count_drawn(&dungeon, MESH_EFFECT, EFFECT_GOAL), 0);
}

static void an_unfound_secret_is_neither_shown_nor_framed(G_GNUC_UNUSED void **state)
{
    g_auto(MotionFixture) secret = orbiting(LEVEL "..?@$x\n######\n");
    g_auto(MotionFixture) plain = orbiting(LEVEL "###@$x\n######\n");
    assert_int_equal(count_drawn(&secret, MESH_FLOOR, -1), 3);
    Viewpoint views[] = {viewpoint_of_scene(secret.scene, &secret.lens, 1.6F),
                         viewpoint_of_scene(plain.scene, &plain.lens, 1.6F)};
    assert_memory_equal(views[0].eye, views[1].eye, sizeof views[0].eye);
    for (const char *move = "qqf"; *move; move++) {
        motion_command(&secret, *move == 'q' ? COMMAND_TURN_LEFT : COMMAND_USE, (Tempo){0});
    }
    assert_int_equal(count_drawn(&secret, MESH_FLOOR, -1), 6);
}

// From -1 to 1, for a point of the level's floor.
static vec2s on_screen(const MotionFixture *fixture, float aspect, float x, float z)
{
    Viewpoint view = viewpoint_of_scene(fixture->scene, &fixture->lens, aspect);
    vec3s forward = {{sinf(view.heading) * cosf(view.pitch), sinf(view.pitch),
                      -cosf(view.heading) * cosf(view.pitch)}};
    mat4s matrix = glms_mat4_mul(
        glms_perspective(view.fov_radians, aspect, 0.1F, 100),
        glms_look((vec3s){{view.eye[0], view.eye[1], view.eye[2]}}, forward, (vec3s){{0, 1, 0}}));
    vec4s clip = glms_mat4_mulv(
        matrix, (vec4s){{x - (float)view.centre[0], 0, z - (float)view.centre[1], 1}});
    return (vec2s){{clip.x / clip.w, clip.y / clip.w}};
}

static void the_board_fills_the_view_from_any_side_in_any_window(G_GNUC_UNUSED void **state)
{
    static const float ASPECTS[] = {0.56F, 1.33F, 1.78F, 3.5F};
    g_auto(MotionFixture) fixture = orbiting(WINDING);
    for (int i = 0; i < 16; i++) {
        orbit_circle(&fixture.scene->orbit, 0.4F, 0);
        motion_command(&fixture, COMMAND_FORWARD, (Tempo){0});
        float furthest = 0;
        for (int corner = 0; corner < 4; corner++) {
            vec2s at = on_screen(&fixture, ASPECTS[i % 4], corner & 1 ? 9.5F : -0.5F,
                                 corner & 2 ? 2.5F : -0.5F);
            furthest = fmaxf(furthest, fmaxf(fabsf(at.x), fabsf(at.y)));
        }
        assert_near(furthest, 0.75, 0.2);
    }
}

static void a_solved_board_leaves_the_right_of_the_view_for_the_result(G_GNUC_UNUSED void **state)
{
    g_auto(MotionFixture) fixture = orbiting(LEVEL "@$x.......\n##########\n");
    assert_true(on_screen(&fixture, 1.78F, 9.5F, 0).x > 0.5F);
    motion_command(&fixture, COMMAND_FORWARD, (Tempo){.seconds = 0.2F});
    while (scene_is_moving(fixture.scene)) {
        scene_advance(fixture.scene, 0.05F);
    }
    assert_true(on_screen(&fixture, 1.78F, 9.5F, 0).x < 0.25F);
    assert_true(on_screen(&fixture, 1.78F, -0.5F, 0).x > -1);
}

static void no_floor_of_a_puzzle_has_the_rare_carving(G_GNUC_UNUSED void **state)
{
    enum { SIDE = 12, RARE_VARIANT = 3 };
    g_autoptr(GString) map = g_string_new(LEVEL "@$x.........\n");
    for (int y = 1; y < SIDE; y++) {
        g_string_append(map, "............\n");
    }
    g_auto(MotionFixture) fixture = orbiting(map->str);
    assert_int_equal(count_drawn(&fixture, MESH_FLOOR, -1), SIDE * SIDE);
    assert_int_equal(count_drawn(&fixture, MESH_FLOOR, RARE_VARIANT), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_shows_every_cell_and_a_dungeon_only_the_explored),
        cmocka_unit_test(no_floor_of_a_puzzle_has_the_rare_carving),
        cmocka_unit_test(an_unfound_secret_is_neither_shown_nor_framed),
        cmocka_unit_test(the_board_fills_the_view_from_any_side_in_any_window),
        cmocka_unit_test(a_solved_board_leaves_the_right_of_the_view_for_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
