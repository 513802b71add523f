// Draws small frames with the real shaders, and compares their pixels.
#include "support/allocations.h"
#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include <SDL.h>

#include "bench/baselines.h"
#include "dungeon/finish/finish.h"
#include "support/image_difference.h"
#include "support/offscreen.h"
#include "view/display.h"

#define LEVEL "dungeon 1\nlevel: One\nfacing: east\n"

static const Size WIDE = {384, 108};
static const Size TALL = {108, 192};

static Image *picture_of(Offscreen *offscreen, const char *map, const char *moves,
                         CameraKind camera, bool reveal)
{
    g_auto(Walk) walk = walk_in_text(map);
    walk_moves(walk.game, moves);
    View *view = offscreen_show(offscreen, walk.game, (Size){240, 160}, reveal, 8);
    scene_set_camera(view->scene, camera);
    return offscreen_draw(view, false);
}

static void the_visible_pieces_make_the_same_picture_as_all_of_them(void **state)
{
    // The last two have stairs at a thin wall, which they see from behind and from in front.
    static const uint64_t SEEDS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 31, 85};
    for (size_t each = 0; each < G_N_ELEMENTS(SEEDS); each++) {
        uint64_t seed = SEEDS[each];
        g_auto(Walk) walk =
            walk_in(seed < 8 ? random_dungeon(seed) : random_wired_dungeon(2 * seed));
        View *view = offscreen_show(*state, walk.game, seed % 2 ? WIDE : TALL, seed == 7, 8);
        Random random = {seed};
        for (int i = 0; i < 16; i++) {
            offscreen_play(view, walk.game, random_command(&random), 0.1F);
            offscreen_play(view, walk.game, random_command(&random), 0.1F * random_unit(&random));
            if (i % 4 == 0) {
                scene_show(view->scene, walk.game); // at rest
            } else if (i % 4 == 1) {
                camera_look(&view->scene->camera, random_unit(&random),
                            2 * random_unit(&random) - 1);
            }
            // Drawing everything lets a hidden wall tie, at its very edge, with the one that hides
            // it.
            assert_in_range(
                count_differences(offscreen_draw(view, false), offscreen_draw(view, true)), 0, 2);
        }
    }
}

static void nothing_pops_in_as_a_great_hall_streams(void **state)
{
    g_auto(Walk) walk = walk_in(hall_of_size(100, 100));
    View *view = offscreen_show(*state, walk.game, WIDE, false, 8);
    g_autoptr(Scene) vast = scene_new(20, false, NULL);
    for (int i = 0; i < 12; i++) {
        // Steps in a burst, and backward, leave the camera as near the window's edge as it gets.
        offscreen_play(view, walk.game,
                       i % 6 == 5 ? COMMAND_TURN_LEFT
                       : i < 6    ? COMMAND_BACK
                                  : COMMAND_LEFT,
                       0.01F);
        Viewpoint viewpoint = view_viewpoint(view, &LENS_DEFAULT);
        Lens everything = {.whole_window = true};
        scene_show(vast, walk.game);
        view_submit(view, scene_list(vast, &everything, &viewpoint), &viewpoint);
        Image *unbounded = render_target_read(&view->target);
        assert_int_equal(count_differences(unbounded, offscreen_draw(view, false)), 0);
    }
}

static void no_background_shows_through_a_seam_even_far_from_the_origin(void **state)
{
    g_autoptr(Dungeon) room =
        dungeon_from_text(LEVEL "#<#D#\n~~.^#\n>.@.P\n#..A.\n2,3 edge: south door\n");
    const Level *pattern = dungeon_level(room, 0);
    for (int offset = 0; offset <= 8000; offset += 8000) {
        Dungeon *dungeon = dungeon_new();
        Level *level = dungeon_add_level(dungeon, offset + pattern->width, pattern->height, NULL);
        for (int y = 0; y < pattern->height; y++) {
            memcpy(level_edit(level, (Point){offset, y}), pattern->cells + y * pattern->width,
                   sizeof(Cell) * (size_t)pattern->width);
        }
        level->start = (Point){offset + 2, 2};
        level->has_start = true;
        assert_true(dungeon_finish(dungeon, NULL));
        g_auto(Walk) walk = walk_in(dungeon);
        View *view = offscreen_show(*state, walk.game, (Size){480, 270}, false, 8);
        Random random = {5};
        for (int i = 0; i < 40; i++) {
            offscreen_play(view, walk.game, (Command)random_below(&random, COMMAND_USE), 0.1F);
            camera_look(&view->scene->camera, 0.3F, 0.4F * random_unit(&random) - 0.2F);
            view_draw(view, &LENS_DEFAULT);
            assert_int_equal(offscreen_count_background(view), 0);
        }
    }
}

static void an_unfound_secret_is_a_wall_to_the_pixel(void **state)
{
    // The torch lattice falls on 3,0, so a torch hangs on these too.
    const char *const pairs[][2] = {
        {LEVEL "..@.?..\n....#..\n", LEVEL "..@.#..\n....#..\n"},
        {LEVEL "...?.@.\n...#...\n5,0 start: west\n", LEVEL "...#.@.\n...#...\n5,0 start: west\n"},
        {LEVEL "..@...\n####..\n3,0 edge: east secret door\n",
         LEVEL "..@...\n####..\n3,0 edge: east wall\n"},
        {LEVEL "..@...\n####..\n3,0 edge: east illusory wall\n", LEVEL "..@.##\n######\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        for (CameraKind camera = CAMERA_FIRST; camera <= CAMERA_ORBIT; camera++) {
            assert_int_equal(count_differences(picture_of(*state, pairs[i][0], "w", camera, false),
                                               picture_of(*state, pairs[i][1], "w", camera, false)),
                             0);
        }
        assert_true(count_differences(picture_of(*state, pairs[i][0], "w", CAMERA_FIRST, true),
                                      picture_of(*state, pairs[i][1], "w", CAMERA_FIRST, true)) >
                    100);
    }
}

static void a_hidden_plate_is_floor_to_the_pixel_even_among_furniture(void **state)
{
#define HALL                                                                                       \
    "dungeon 2\nlevel: One\nfacing: "                                                              \
    "east\n#######\n#.....#\nD@....#\n#.....#\n#.....#\n#######\n0,2 state: shut\n"
    g_autoptr(GString) plates = g_string_new(HALL "0,2 lock: iron\n");
    g_autofree char *bare = g_strdup(plates->str);
    for (int i = 0; i < 16; i++) {
        g_string_append_printf(plates, "%d,%d plate: hidden opens 0,2\n", 2 + i % 4, 1 + i / 4);
    }
    for (CameraKind camera = CAMERA_FIRST; camera <= CAMERA_ORBIT; camera++) {
        for (int reveal = false; reveal <= true; reveal++) {
            int differences =
                count_differences(picture_of(*state, bare, "", camera, reveal),
                                  picture_of(*state, plates->str, "", camera, reveal));
            assert_int_equal(differences > 0, reveal);
        }
    }
}

static void light_does_not_pass_through_a_wall(void **state)
{
#define ROOMS(edge)                                                                                \
    LEVEL "+---+---+---+---+---+---+---+---+\n| @     " edge "   |                   |\n"          \
          "+---+---+---+---+---+---+---+---+\n7,0 torch: east\n"
#define TORCH "2,0 torch: north\n"
    assert_int_equal(
        count_differences(picture_of(*state, ROOMS("|"), "", CAMERA_FIRST, false),
                          picture_of(*state, ROOMS("|") TORCH, "", CAMERA_FIRST, false)),
        0);
    assert_int_equal(
        count_differences(picture_of(*state, ROOMS("D"), "", CAMERA_FIRST, false),
                          picture_of(*state, ROOMS("D") TORCH, "", CAMERA_FIRST, false)),
        0);
    // With the way open, it lights even the end of the room that faces away from it.
    assert_true(count_differences(picture_of(*state, ROOMS(" "), "ee", CAMERA_FIRST, false),
                                  picture_of(*state, ROOMS(" ") TORCH, "ee", CAMERA_FIRST, false)) >
                1000);
}

static void the_orbit_camera_shows_only_what_was_seen(void **state)
{
    const char *const maps[] = {LEVEL "@.D.~\n###$.\n", LEVEL "@.D..\n###.^\n"};
    for (int reveal = false; reveal <= true; reveal++) {
        int differences = count_differences(picture_of(*state, maps[0], "", CAMERA_ORBIT, reveal),
                                            picture_of(*state, maps[1], "", CAMERA_ORBIT, reveal));
        assert_int_equal(differences > 0, reveal);
    }
}

static void walls_never_hide_the_avatar(void **state)
{
    g_auto(Walk) walk = walk_in_text(LEVEL "O.#\n#@#\n###\n");
    View *view = offscreen_show(*state, walk.game, (Size){161, 161}, false, 8);
    scene_set_camera(view->scene, CAMERA_ORBIT);
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        orbit_circle(&view->scene->orbit, 0.7F, 2 * random_unit(&random) - 0.8F);
        orbit_zoom(&view->scene->orbit, 8 * random_unit(&random) - 3.5F, 4);
        scene_advance(view->scene, 0.1F);
        g_autoptr(Image) image = offscreen_draw(view, false);
        int red = 0;
        for (const uint8_t *pixel = image->pixels; pixel < image->pixels + 4 * 161 * 161;
             pixel += 4) {
            red += pixel[0] > 50 && pixel[0] > 2.5 * pixel[1];
        }
        assert_true(red > 5);
    }
}

static void the_baselines_draw_the_same_picture_with_more_work(void **state)
{
    g_auto(Walk) walk = walk_in_text(LEVEL "@..~~.D.\n.#.$.#.T\n...<.#..\n########\n........\n");
    View *view = offscreen_show(*state, walk.game, WIDE, false, 8);
    g_auto(Baselines) baselines = {0};
    assert_true(baselines_init(&baselines, view, NULL));
    for (int i = 0; i < 6; i++) {
        offscreen_play(view, walk.game, i % 3 ? COMMAND_TURN_RIGHT : COMMAND_FORWARD, 0.1F);
        FrameCost pooled = baselines_draw(&baselines, view, FRAME_POOLED);
        assert_in_range(pooled.draw_calls, 3, 60);
        for (FrameStrategy strategy = FRAME_PER_PIECE; strategy <= FRAME_WHOLE_MAP; strategy++) {
            FrameCost cost = baselines_draw(&baselines, view, strategy);
            Image *baseline = render_target_read(&view->target);
            if (strategy == FRAME_PER_PIECE) {
                assert_int_equal(count_differences(baseline, offscreen_draw(view, false)), 0);
            } else {
                // A static buffer lights every piece for each pixel, which vertices must come close
                // to. It also filters every texture, which squares this large average out. The
                // worst is the cornice over a torch, whose bright spot lies between its vertices.
                g_autoptr(Image) pixel_lit = baseline;
                g_autoptr(Image) mixed = offscreen_draw(view, false);
                assert_in_range((int)image_difference(pixel_lit, mixed, 12).amount, 0, 24);
            }
            assert_true(cost.pieces > pooled.pieces);
            assert_int_equal(cost.draw_calls > cost.pieces / 2, strategy == FRAME_PER_PIECE);
        }
    }
    baselines_draw(&baselines, view, FRAME_FILL);
    assert_int_equal(offscreen_count_background(view), 0);
}

static void after_a_resize_panels_go_to_the_picture_even_with_multisampling(void **state)
{
    (void)state;
    RenderTarget target = {0};
    GLint bound = -1;
    assert_true(render_target_resize(&target, 16, 16, true, NULL));
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    assert_int_equal(bound, target.full.framebuffer);
    render_target_clear(&target);
}

static void do_nothing(void)
{
}

// Only what the loader itself asks of the driver is real.
static GLADapiproc find_idle_function(const char *name)
{
    return g_str_has_prefix(name, "glGet") ? display_find_function(name) : do_nothing;
}

static void drawing_the_view_allocates_nothing_outside_the_driver(void **state)
{
    g_auto(Walk) walk = walk_in(random_dungeon(1));
    View *view = offscreen_show(*state, walk.game, WIDE, false, 8);
    assert_true(renderer_load_gl(find_idle_function));
    allocations_start();
    FrameCost cost = view_draw(view, &LENS_DEFAULT);
    int allocations = allocations_stop();
    assert_true(renderer_load_gl(display_find_function));
    assert_true(cost.draw_calls > 0);
    assert_int_equal(allocations, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_visible_pieces_make_the_same_picture_as_all_of_them),
        cmocka_unit_test(nothing_pops_in_as_a_great_hall_streams),
        cmocka_unit_test(no_background_shows_through_a_seam_even_far_from_the_origin),
        cmocka_unit_test(an_unfound_secret_is_a_wall_to_the_pixel),
        cmocka_unit_test(a_hidden_plate_is_floor_to_the_pixel_even_among_furniture),
        cmocka_unit_test(light_does_not_pass_through_a_wall),
        cmocka_unit_test(the_orbit_camera_shows_only_what_was_seen),
        cmocka_unit_test(walls_never_hide_the_avatar),
        cmocka_unit_test(the_baselines_draw_the_same_picture_with_more_work),
        cmocka_unit_test(after_a_resize_panels_go_to_the_picture_even_with_multisampling),
        cmocka_unit_test(drawing_the_view_allocates_nothing_outside_the_driver),
    };
    return cmocka_run_group_tests(tests, offscreen_set_up, offscreen_tear_down);
}
