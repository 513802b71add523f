// What must hold of the picture on fitted levels, whose walls ignore the grid.
#include "support/offscreen.h"
#include "support/random_drawing.h"
#include "support/testing.h"
#include "support/walking.h"

#include "dungeon/fit/fitting.h"

// Two rooms, parted by a slanting wall whose middle is left to each test.
#define ROOMS                                                                                      \
    "dungeon 2\nlevel: One\nsteps: fitted\nfacing: east\n"                                         \
    "........\n........\n.@......\n........\n........\n"                                           \
    "wall: 3,0 3.4,2\nwall: 3.6,3 4,5\n"
#define WALL "wall: 3.4,2 3.6,3\n"
#define DOOR "door: 3.4,2 3.6,3"
#define WINDOW "window: 3.4,2 3.6,3\n"

static const Size SIZE = {192, 128};

static Image *picture_of(Offscreen *offscreen, const char *map, const char *moves,
                         CameraKind camera)
{
    g_auto(Walk) walk = walk_in_text(map);
    walk_moves(walk.game, moves);
    View *view = offscreen_show(offscreen, walk.game, SIZE, false, 8);
    scene_set_camera(view->scene, camera);
    return offscreen_draw(view, false);
}

static int differences(Offscreen *offscreen, const char *first, const char *second,
                       const char *moves, CameraKind camera)
{
    return count_differences(picture_of(offscreen, first, moves, camera),
                             picture_of(offscreen, second, moves, camera));
}

static void drop_in(View *view, Game *game, Random *random)
{
    Place place = {0};
    do {
        place.at = (Point){5 + random_below(random, 10), 5 + random_below(random, 10)};
    } while (!fitting_has_room(dungeon_level(game->dungeon, 0), place.at));
    game_restore_walker(game, (Walker){.pose = {place, (Direction)random_below(random, 4)}});
    scene_show(view->scene, game);
}

static void the_visible_pieces_make_the_same_picture_as_all_of_them(void **state)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        g_auto(Walk) walk = walk_in(random_drawing(seed));
        View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
        Random random = {seed};
        for (int i = 0; i < 10; i++) {
            drop_in(view, walk.game, &random);
            // Part of the way through a step, which may be opening a door.
            offscreen_play(view, walk.game, COMMAND_FORWARD, 0.3F * random_unit(&random));
            float right = 2 * random_unit(&random) - 1;
            camera_look(&view->scene->camera, right, random_unit(&random) - 0.5F);
            assert_in_range(
                count_differences(offscreen_draw(view, false), offscreen_draw(view, true)), 0, 4);
        }
    }
}

static void an_unfound_secret_door_is_a_wall_to_the_pixel(void **state)
{
    for (CameraKind camera = CAMERA_FIRST; camera <= CAMERA_ORBIT; camera++) {
        assert_int_equal(differences(*state, ROOMS WALL, ROOMS DOOR " secret door\n", "w", camera),
                         0);
        assert_true(differences(*state, ROOMS WALL, ROOMS DOOR "\n", "w", camera) > 100);
    }
}

static void light_stops_at_walls_and_shut_doors_but_not_at_windows(void **state)
{
#define RED "4,2 light: #ff2010 4\n"
#define BLUE "4,2 light: #1020ff 4\n"
    assert_int_equal(differences(*state, ROOMS WALL RED, ROOMS WALL BLUE, "", CAMERA_FIRST), 0);
    assert_int_equal(
        differences(*state, ROOMS DOOR "\n" RED, ROOMS DOOR "\n" BLUE, "", CAMERA_FIRST), 0);
    // Looking away from the window.
    assert_true(differences(*state, ROOMS WINDOW RED, ROOMS WINDOW BLUE, "wee", CAMERA_FIRST) >
                100);
}

static void sky_behind_a_wall_changes_nothing_indoors(void **state)
{
#define SKY "4,0-7,4 ceiling: sky\n3,0-3,1 ceiling: sky\n"
#define LAMP "0,0 light: #ffffff\n"
    g_auto(Walk) walk = walk_in_text(ROOMS WALL LAMP SKY);
    View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
    for (int i = 0; i < 4; i++) {
        offscreen_play(view, walk.game, i ? COMMAND_TURN_LEFT : COMMAND_FORWARD, 1);
        camera_look(&view->scene->camera, 0, 0.3F);
        view_draw(view, &LENS_DEFAULT);
        assert_int_equal(offscreen_count_background(view), 0);
    }
    assert_in_range(differences(*state, ROOMS WALL LAMP, ROOMS WALL LAMP SKY, "", CAMERA_FIRST), 0,
                    20);
}

static void no_haze_shows_at_the_far_end_of_a_hall(void **state)
{
    enum { SIDE = 24 };
    g_autoptr(GString) map =
        g_string_new("dungeon 2\nlevel: One\nsteps: fitted\narchitecture: exact\nceiling: sky\n");
    for (int i = 0; i < SIDE * SIDE; i++) {
        g_string_append_printf(map, "%c%s", i ? '.' : '@', (i + 1) % SIDE ? "" : "\n");
    }
    g_string_append(map, "0,0-23,23 ceiling: 2.5\nwall: 7.3,6 9.1,14.2 15.5,12.4\n");
    g_auto(Walk) walk = walk_in_text(map->str);
    View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        drop_in(view, walk.game, &random);
        offscreen_play(view, walk.game, COMMAND_FORWARD, 0.3F * random_unit(&random));
        camera_look(&view->scene->camera, 2 * random_unit(&random) - 1, 0);
        view_draw(view, &LENS_DEFAULT);
        assert_in_range(offscreen_count_background(view), 0, 2);
    }
}

static void daylight_does_not_reach_round_a_corner(void **state)
{
    // The slanting wall overshoots the other a little, into the open.
#define CORNER                                                                                     \
    "dungeon 2\nlevel: One\nsteps: fitted\narchitecture: exact\nfacing: east\n"                    \
    ".......\n.......\n.@.....\n.......\n.......\n.......\n0,3 light: #ffffff\n"                   \
    "wall: 0,1.7 5,1.7\nwall: 6.8,6 3.2,1.623\n"
    assert_in_range(differences(*state, CORNER, CORNER "0,0-6,1 ceiling: sky\n", "", CAMERA_FIRST),
                    0, 20);
}

static void ceilings_that_differ_in_cut_cells_leave_no_gap(void **state)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        g_autoptr(GString) map = g_string_new(ROOMS "wall: 0.5,0.5 2.5,1.5 2.5,0.5\n"
                                                    "wall: 0,3.5 1.5,3.5 1.5,4.5\n" WALL);
        for (int i = 0; i < 20; i++) {
            g_string_append_printf(map, "%d,%d ceiling: 1.%d\n", i % 4, i / 4,
                                   25 * (1 + random_below(&random, 3)));
        }
        g_auto(Walk) walk = walk_in_text(map->str);
        View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
        for (int i = 0; i < 4; i++) {
            offscreen_play(view, walk.game, COMMAND_TURN_LEFT, 1);
            camera_look(&view->scene->camera, 0, 0.3F);
            view_draw(view, &LENS_DEFAULT);
            // A hairline may show where a step in the ceiling meets a slanting wall.
            assert_in_range(offscreen_count_background(view), 0, 8);
        }
    }
}

static void a_wall_that_ends_in_another_does_not_show_through_it(void **state)
{
    static const char *const ENDS[] = {"3.2,1", "3.17,1", "3.245,1.3", "3.17,0.99"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDS); i++) {
        g_autofree char *map = g_strdup_printf(ROOMS WALL LAMP "wall: 5,1.8 %s\n", ENDS[i]);
        assert_in_range(differences(*state, ROOMS WALL LAMP, map, "", CAMERA_FIRST), 0, 4);
    }
}

static void from_above_an_unexplored_room_does_not_show(void **state)
{
    assert_int_equal(differences(*state, ROOMS DOOR "\n" LAMP,
                                 ROOMS DOOR "\n" LAMP "wall: 4.6,0.2 5.2,2\ndoor: 5.2,2 5.4,3\n",
                                 "w", CAMERA_ORBIT),
                     0);
}

static void open_ground_ends_at_the_border_with_no_wall_or_torch(void **state)
{
    g_auto(Walk) walk = walk_in_text(ROOMS WALL SKY);
    const DungeonMap *map = offscreen_show(*state, walk.game, SIZE, false, 8)->scene->map;
    for (Point at = {0, 0}; at.y < 5; at.y++) {
        for (at.x = 0; at.x < 8; at.x++) {
            int built = 0;
            int kerbs = 0;
            for (const Piece *piece = dungeon_map_pieces(map, (Point){at.x - 1, at.y - 2}); piece;
                 piece = piece->next) {
                built += piece->mesh == MESH_WALL || piece->mesh == MESH_PILLAR ||
                         piece->mesh == mesh_of_prop(PROP_TORCH);
                kerbs += piece->mesh == MESH_KERB;
            }
            int borders = (at.x % 7 == 0) + (at.y % 4 == 0);
            assert_true(at.x < 5 || (built == 0 && kerbs == borders));
            assert_true(at.x > 2 || (built >= borders && kerbs == 0));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_visible_pieces_make_the_same_picture_as_all_of_them),
        cmocka_unit_test(an_unfound_secret_door_is_a_wall_to_the_pixel),
        cmocka_unit_test(light_stops_at_walls_and_shut_doors_but_not_at_windows),
        cmocka_unit_test(sky_behind_a_wall_changes_nothing_indoors),
        cmocka_unit_test(no_haze_shows_at_the_far_end_of_a_hall),
        cmocka_unit_test(daylight_does_not_reach_round_a_corner),
        cmocka_unit_test(ceilings_that_differ_in_cut_cells_leave_no_gap),
        cmocka_unit_test(a_wall_that_ends_in_another_does_not_show_through_it),
        cmocka_unit_test(open_ground_ends_at_the_border_with_no_wall_or_torch),
        cmocka_unit_test(from_above_an_unexplored_room_does_not_show),
    };
    return cmocka_run_group_tests(tests, offscreen_set_up, offscreen_tear_down);
}
