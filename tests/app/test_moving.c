// Drives the window with keys and a virtual pad, in each movement mode.
#include "support/player.h"
#include "support/testing.h"
#include "support/virtual_pad.h"
#include "support/walking.h"

#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 1\nlevel: One\nfacing: east\n"
#define FIELD LEVEL "wrap: both\n@.......\n........\n........\n........\n"
#define CORRIDOR LEVEL "@.......................................\n####\n"

typedef struct Sight {
    float x;
    float y;
    float heading;
} Sight;

static Sight sight_of(const Player *player)
{
    Viewpoint view = viewpoint_of_scene(player->window->screen.view->scene, &LENS_DEFAULT, 1);
    return (Sight){(float)view.centre[0] + view.eye[0], (float)view.centre[1] + view.eye[2],
                   view.heading};
}

static void assert_same_sight(Sight actual, Sight wanted, double tolerance)
{
    assert_near(actual.x, wanted.x, tolerance);
    assert_near(actual.y, wanted.y, tolerance);
    assert_near(remainder(actual.heading - wanted.heading, 2 * G_PI), 0, tolerance);
}

static void trace(Player *player, bool freely, int hertz, Sight sights[12])
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_W, SDL_SCANCODE_E, SDL_SCANCODE_A};
    player_open(player, FIELD);
    if (freely) {
        player_tap(player, SDL_SCANCODE_V);
    }
    player->frame_seconds = 1.0 / hertz;
    for (int i = 0; i < 12; i++) {
        // Offset from the key-repeat interval, so that no repeat coincides with a release.
        if (i % 3 != 2) {
            player_key(player, KEYS[i / 3 % 3], i % 3 == 0);
        }
        player_wait(player, i % 3 == 0 ? 0.7 : 1.0 / 30);
        sights[i] = sight_of(player);
    }
}

static void poses_agree_at_30_60_and_240_hertz(void **state)
{
    for (int freely = false; freely <= true; freely++) {
        Sight wanted[12];
        Sight actual[12];
        trace(*state, freely, 240, wanted);
        assert_true(fabsf(wanted[0].x) > 1);
        for (int hertz = 30; hertz <= 60; hertz *= 2) {
            trace(*state, freely, hertz, actual);
            for (int i = 0; i < 12; i++) {
                assert_same_sight(actual[i], wanted[i], 0.002);
            }
        }
    }
}

static void a_held_key_never_halts_between_cells(void **state)
{
    Player *player = *state;
    player_open(player, CORRIDOR);
    player_key(player, SDL_SCANCODE_W, true);
    player_wait(player, 1);
    float start = sight_of(player).x;
    for (int frame = 0; frame < 100; frame++) {
        player_wait(player, 0.01);
        assert_near(controller_speed(&player->window->controller), 5, 0.8);
    }
    assert_near(sight_of(player).x - start, 5, 0.02);
    player_key(player, SDL_SCANCODE_W, false);
}

static void a_stall_causes_no_leap(void **state)
{
    Player *player = *state;
    player_open(player, CORRIDOR);
    player_key(player, SDL_SCANCODE_W, true);
    player_wait(player, 0.5);
    float before = sight_of(player).x;
    player->frame_seconds = 2;
    player_wait(player, 2);
    assert_near(sight_of(player).x - before, 0.5, 0.15);
    player_key(player, SDL_SCANCODE_W, false);
}

static void forward_and_strafe_together_keep_the_eye_out_of_rock(void **state)
{
    Player *player = *state;
    player_open(player, LEVEL "@.###\n#..##\n##..#\n###..\n");
    player_key(player, SDL_SCANCODE_W, true);
    player_key(player, SDL_SCANCODE_D, true);
    for (int frame = 0; frame < 250; frame++) {
        player_wait(player, 0.01);
        Sight eye = sight_of(player);
        assert_true(dungeon_is_walkable(player_game(player)->dungeon,
                                        (Place){0, {(int)lroundf(eye.x), (int)lroundf(eye.y)}}));
    }
    player_key(player, SDL_SCANCODE_W, false);
    player_key(player, SDL_SCANCODE_D, false);
    assert_walker_at(player_game(player), 0, 4, 3);
}

static void quick_taps_all_happen_in_order(void **state)
{
    Player *player = *state;
    player_open(player, LEVEL "@D.\n#.#\n");
    const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_E, SDL_SCANCODE_W};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        player_hold(player, keys[i], 0.04);
        player_wait(player, 0.04);
    }
    player_wait(player, 1);
    assert_walker_at(player_game(player), 0, 1, 1);
}

static void a_tap_is_one_cell_and_a_release_ends_a_hold_at_any_frame_rate(void **state)
{
    Player *player = *state;
    player_open(player, CORRIDOR);
    player_hold(player, SDL_SCANCODE_W, 0.12);
    player_wait(player, 1);
    assert_int_equal(player_game(player)->walker.moves, 1);
    player->frame_seconds = 0.1;
    player_hold(player, SDL_SCANCODE_W, 0.9);
    int moves = player_game(player)->walker.moves;
    player_wait(player, 1);
    assert_int_equal(moves, 6);
    assert_int_equal(player_game(player)->walker.moves, moves);
}

static void losing_focus_or_the_pad_stops_the_walk(void **state)
{
    Player *player = *state;
    player_open(player, CORRIDOR);
    player_key(player, SDL_SCANCODE_W, true);
    player_wait(player, 0.5);
    SDL_Event focus = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&focus);
    player_wait(player, 1);
    assert_int_equal(player_game(player)->walker.moves, 3);
    focus.window.event = SDL_WINDOWEVENT_FOCUS_GAINED;
    SDL_PushEvent(&focus);

    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    virtual_pad_left_stick(pad, 0, 1);
    player_wait(player, 0.5);
    virtual_pad_unplug(pad);
    player_wait(player, 1);
    assert_int_equal(player_game(player)->walker.moves, 6);
}

static void press(Player *player, VirtualPad *pad, SDL_GameControllerButton button)
{
    virtual_pad_tap(pad, button);
    player_wait(player, 0.8);
}

static void tilt(Player *player, VirtualPad *pad, double x, double y, double seconds)
{
    virtual_pad_left_stick(pad, x, y);
    player_wait(player, seconds);
    virtual_pad_left_stick(pad, 0, 0);
    player_wait(player, 0.8);
}

// test_window.c makes the same walk with real keys.
static void a_pad_walks_the_grid(void **state)
{
    Player *player = *state;
    player_open(player, WINDOW_WALK_MAP);
    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tilt(player, pad, 1, 0, 0.1);
    press(player, pad, SDL_CONTROLLER_BUTTON_A);
    tilt(player, pad, 0, 1, 0.1);
    press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(player, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(pad->rumbles, 0);
    press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_int_equal(pad->rumbles, 1);
    virtual_pad_unplug(pad);
    g_auto(Walk) same = walk_in_text(WINDOW_WALK_MAP);
    walk_moves(same.game, WINDOW_WALK_MOVES);
    assert_int_equal(game_hash(player_game(player)), game_hash(same.game));
    assert_walker_at(same.game, 0, 2, 2);
}

static void a_pad_looks_around_and_turns_if_it_looks_far_enough(void **state)
{
    Player *player = *state;
    player_open(player, FIELD);
    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    for (int far = false; far <= true; far++) {
        virtual_pad_right_stick(pad, 1, 0);
        player_wait(player, far ? 0.4 : 0.2);
        assert_true(sight_of(player).heading > G_PI_2 + 0.4);
        virtual_pad_right_stick(pad, 0, 0);
        player_wait(player, 0.5);
        assert_int_equal(player_game(player)->walker.pose.facing, far ? SOUTH : EAST);
        assert_near(sight_of(player).heading, far ? G_PI : G_PI_2, 1e-5);
    }
    virtual_pad_unplug(pad);
}

static void a_pad_walks_freely_and_returns_to_the_middle_of_a_cell(void **state)
{
    Player *player = *state;
    player_open(player, LEVEL "@..D....\n...#....\n");
    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    press(player, pad, SDL_CONTROLLER_BUTTON_Y);
    tilt(player, pad, 0, 1, 2);
    tilt(player, pad, 0.7, 0.7, 0.45);
    Point at = player_game(player)->walker.pose.place.at;
    assert_true(at.x > 3 && at.y == 1);
    press(player, pad, SDL_CONTROLLER_BUTTON_Y);
    assert_same_sight(sight_of(player), (Sight){(float)at.x - CAMERA_SETBACK, 1, GLM_PI_2f}, 1e-5);
    virtual_pad_unplug(pad);
}

static void a_pad_moves_by_the_orbit_camera_and_undoes_a_step_at_a_time(void **state)
{
    Player *player = *state;
    player_open(player, FIELD);
    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    press(player, pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    tilt(player, pad, 1, 0, 0.1); // the camera looks east, so its right is south
    assert_walker_at(player_game(player), 0, 0, 1);
    assert_int_equal(player_game(player)->walker.pose.facing, SOUTH);
    press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tilt(player, pad, 1, 0, 0.1);
    assert_walker_at(player_game(player), 0, 1, 1);
    float distance = player->window->screen.view->scene->orbit.distance;
    press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_true(player->window->screen.view->scene->orbit.distance < distance);
    press(player, pad, SDL_CONTROLLER_BUTTON_B);
    press(player, pad, SDL_CONTROLLER_BUTTON_B);
    assert_walker_at(player_game(player), 0, 0, 0);
    virtual_pad_unplug(pad);
}

static void gravity_takes_a_free_walker_down_a_pit(void **state)
{
    Player *player = *state;
    player_open(player, LEVEL "@^.\n###\nlevel: Two\n#.#\n###\n");
    player_tap(player, SDL_SCANCODE_V);
    player_key(player, SDL_SCANCODE_W, true);
    float lowest = 1;
    for (int frame = 0; frame < 150; frame++) {
        player_wait(player, 0.01);
        lowest =
            fminf(lowest,
                  viewpoint_of_scene(player->window->screen.view->scene, &LENS_DEFAULT, 1).eye[1]);
    }
    player_key(player, SDL_SCANCODE_W, false);
    assert_true(lowest < -0.5F);
    assert_walker_at(player_game(player), 1, 1, 0);
}

static void a_free_walk_replays_to_the_same_state(void **state)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_W, SDL_SCANCODE_W, SDL_SCANCODE_A,
                                        SDL_SCANCODE_E, SDL_SCANCODE_F, SDL_SCANCODE_Z,
                                        SDL_SCANCODE_C};
    static const char MAP[] = LEVEL "@..D..%.\n.$.#.T..\n..$L..~.\n5,1 teleporter: 0,2\n";
    Player *player = *state;
    player_start(player, scratch_file("free.dungeon", MAP), "--record", scratch_path("free.moves"));
    player_tap(player, SDL_SCANCODE_V);
    Random random = {4};
    for (int i = 0; i < 150; i++) {
        player_hold(player, KEYS[random_below(&random, G_N_ELEMENTS(KEYS))],
                    0.7 * random_unit(&random));
    }
    assert_true(window_finish(player->window, NULL));
    g_auto(Walk) again = {0};
    g_autofree char *moves = g_strconcat("@", scratch_path("free.moves"), NULL);
    assert_true(walk_open_and_play(
        &again, &(Options){.map = scratch_path("free.dungeon"), .moves = moves}, NULL));
    assert_true(again.game->walker.moves > 0 && player->window->playthrough->recording->len > 50);
    assert_int_equal(game_hash(again.game), game_hash(player_game(player)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_agree_at_30_60_and_240_hertz),
        cmocka_unit_test(a_held_key_never_halts_between_cells),
        cmocka_unit_test(a_stall_causes_no_leap),
        cmocka_unit_test(forward_and_strafe_together_keep_the_eye_out_of_rock),
        cmocka_unit_test(quick_taps_all_happen_in_order),
        cmocka_unit_test(a_tap_is_one_cell_and_a_release_ends_a_hold_at_any_frame_rate),
        cmocka_unit_test(losing_focus_or_the_pad_stops_the_walk),
        cmocka_unit_test(a_pad_walks_the_grid),
        cmocka_unit_test(a_pad_looks_around_and_turns_if_it_looks_far_enough),
        cmocka_unit_test(a_pad_walks_freely_and_returns_to_the_middle_of_a_cell),
        cmocka_unit_test(a_pad_moves_by_the_orbit_camera_and_undoes_a_step_at_a_time),
        cmocka_unit_test(gravity_takes_a_free_walker_down_a_pit),
        cmocka_unit_test(a_free_walk_replays_to_the_same_state),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
