#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 1\nlevel: One\nfacing: east\n"

static const Tempo STEP = {.seconds = 0.25F};

static void command(Scene *scene, Game *game, const char *letter)
{
    Events events = walk_moves(game, letter);
    scene_observe(scene, &events, STEP);
}

static void a_step_takes_its_time_and_ends_at_rest(void **state)
{
    (void)state;
    Camera camera = {0};
    camera_step(&camera, (Leg){.direction = EAST}, STEP, 0);
    assert_near(camera_position(&camera).x, -1, 0);
    for (int i = 0; i < 24; i++) {
        float before = camera_position(&camera).x;
        camera_advance(&camera, 0.01F);
        assert_true(camera_position(&camera).x > before && camera_is_moving(&camera));
    }
    camera_advance(&camera, 0.011F);
    assert_near(camera_position(&camera).x, 0, 0);
    assert_false(camera_is_moving(&camera));
}

static void a_new_step_keeps_the_position_and_the_speed(void **state)
{
    (void)state;
    Camera camera = {0};
    camera_step(&camera, (Leg){.direction = EAST}, STEP, 0);
    camera_advance(&camera, 0.1F);
    float position = camera_position(&camera).x;
    float speed = camera_speed(&camera);
    camera_step(&camera, (Leg){.direction = EAST}, STEP, 0);
    assert_near(camera_position(&camera).x + 1, position, 1e-6);
    assert_near(camera_speed(&camera), speed, 1e-5);
}

static void the_camera_turns_the_short_way_round(void **state)
{
    (void)state;
    Camera camera = {0};
    camera_face(&camera, WEST, STEP);
    for (int i = 0; i < 30; i++) {
        camera_advance(&camera, 0.01F);
        vec2s heading = heading_vector(camera_heading(&camera));
        assert_true(heading.x <= 1e-6F && heading.y <= 1e-6F); // between north and west
    }
    assert_near(heading_vector(camera_heading(&camera)).x, -1, 1e-6);
}

static void the_eye_is_never_in_rock_nor_out_of_the_window(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_auto(Walk) walk = walk_in(random_dungeon(seed));
        g_autoptr(Scene) scene = scene_new(4, false, NULL);
        scene_show(scene, walk.game);
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            Events events = game_apply(walk.game, random_command(&random));
            scene_observe(scene, &events, STEP);
            scene_advance(scene, 0.1F * random_unit(&random)); // far faster than anyone can tap
            Viewpoint view = viewpoint_of_scene(scene, &LENS_DEFAULT, 1);
            Point at = {view.centre[0] + (int)lroundf(view.eye[0]),
                        view.centre[1] + (int)lroundf(view.eye[2])};
            assert_true(
                floor_is_walkable(level_cell(dungeon_map_level(scene->map)->level, at).floor));
            assert_true(fmaxf(fabsf(view.lamp[0]), fabsf(view.lamp[2])) + view.fog_end <= 4.501F);
        }
    }
}

static void a_blocked_step_bumps_and_returns(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@#\n##\n");
    g_autoptr(Scene) scene = scene_new(4, false, NULL);
    scene_show(scene, walk.game);
    command(scene, walk.game, "w");
    scene_advance(scene, 0.07F);
    assert_near(viewpoint_of_scene(scene, &LENS_DEFAULT, 1).eye[0], -0.3 + 0.07, 0.02);
    scene_advance(scene, 0.1F);
    scene_advance(scene, 0.1F);
    assert_near(viewpoint_of_scene(scene, &LENS_DEFAULT, 1).eye[0], -0.3, 1e-6);
}

static const Instance *first_drawn(Scene *scene, MeshId mesh)
{
    Lens lens = LENS_DEFAULT;
    lens.whole_window = true;
    Viewpoint viewpoint = viewpoint_of_scene(scene, &lens, 1);
    const DrawList *list = scene_list(scene, &lens, &viewpoint);
    assert_true(list->first[batch_of(mesh, 0) + 1] > list->first[batch_of(mesh, 0)]);
    return &list->instances[list->first[batch_of(mesh, 0)]];
}

static void walker_and_crate_move_on_one_progress(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@$...\n#####\n");
    g_autoptr(Scene) scene = scene_new(4, false, NULL);
    scene_show(scene, walk.game);
    for (int frame = 0; frame < 30; frame++) {
        if (frame == 0 || frame == 7) {
            command(scene, walk.game, "w");
        }
        const Instance *crate = first_drawn(scene, MESH_CRATE);
        float walker = (float)walk.game->walker.pose.place.at.x + camera_position(&scene->camera).x;
        assert_near((float)crate->cell[0] + crate->shift[0] - walker, 1, 1e-5);
        scene_advance(scene, 0.02F);
    }
}

static void a_door_has_risen_before_the_eye_passes_under_it(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "+---+---+\n| @ D   |\n+---+---+\n");
    g_autoptr(Scene) scene = scene_new(4, false, NULL);
    scene_show(scene, walk.game);
    command(scene, walk.game, "w");
    assert_near(first_drawn(scene, mesh_of_side(SIDE_DOOR))->opening, 0, 1e-6);
    while (viewpoint_of_scene(scene, &LENS_DEFAULT, 1).eye[0] < -0.6F) {
        scene_advance(scene, 0.005F);
    }
    assert_true(first_drawn(scene, mesh_of_side(SIDE_DOOR))->opening > 0.8F);
}

static void a_teleporter_cuts_under_a_fade_and_never_flies(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@T#######.\n##########\n1,0 teleporter: 9,0\n");
    g_autoptr(Scene) scene = scene_new(4, false, NULL);
    scene_show(scene, walk.game);
    command(scene, walk.game, "w");
    float last_x = -CAMERA_SETBACK;
    for (int frame = 0; frame < 200; frame++) {
        scene_advance(scene, 0.004F);
        Viewpoint view = viewpoint_of_scene(scene, &LENS_DEFAULT, 1);
        float x = (float)view.centre[0] + view.eye[0];
        assert_true(fabsf(x - last_x) < 0.05F || view.fade > 0.95F);
        last_x = x;
    }
    assert_near(last_x, 9 - CAMERA_SETBACK, 1e-5);
    assert_false(scene_is_moving(scene));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_its_time_and_ends_at_rest),
        cmocka_unit_test(a_new_step_keeps_the_position_and_the_speed),
        cmocka_unit_test(the_camera_turns_the_short_way_round),
        cmocka_unit_test(the_eye_is_never_in_rock_nor_out_of_the_window),
        cmocka_unit_test(a_blocked_step_bumps_and_returns),
        cmocka_unit_test(walker_and_crate_move_on_one_progress),
        cmocka_unit_test(a_door_has_risen_before_the_eye_passes_under_it),
        cmocka_unit_test(a_teleporter_cuts_under_a_fade_and_never_flies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
