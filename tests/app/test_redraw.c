// When the window draws, at what scale, and what it shows while it loads.
#include "support/testing.h"

#include <SDL.h>

#include "app/window/window_loading.h"
#include "support/offscreen.h"
#include "support/player.h"
#include "ui/widgets/paint.h"

#define HEAD "dungeon 1\nlevel: One\nfacing: east\n"
#define TORCHES HEAD "@...\n####\n1,0 torch: north\n"

// Runs the loop as if each frame cost `frame_seconds`, and returns how many it drew.
static int run_for(Player *player, double seconds, double frame_seconds)
{
    int frames = 0;
    for (double end = player->now + seconds; player->now < end;) {
        player_wait(player, player->frame_seconds);
        if (window_needs_frame(player->window)) {
            assert_true(window_draw(player->window, 0, NULL));
            frame_schedule_end(&player->window->screen.schedule, frame_seconds);
            frames++;
        }
    }
    return frames;
}

static void open_map(Player *player, const char *map)
{
    player_open(player, map);
    player->frame_seconds = 1.0 / 60;
}

static int canvas_width(const Player *player)
{
    return render_target_canvas(&player->window->screen.view->target)->size.width;
}

static void with_no_flicker_only_a_change_is_drawn(void **state)
{
    Player *player = *state;
    open_map(player, TORCHES);
    player->window->settings.current.comfort = true;
    run_for(player, 20, 0.001); // for any message to fade
    window_handle(player->window, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 9}}, player->now);
    assert_int_equal(run_for(player, 2, 0.001), 0);

    player_key(player, SDL_SCANCODE_W, true);
    player_key(player, SDL_SCANCODE_W, false);
    assert_in_range(run_for(player, 1, 0.001), 14, 20);
    Image *last = render_target_read(&player->window->screen.view->target);
    assert_int_equal(count_differences(last, player_picture(player)), 0);
}

static void slow_frames_are_smaller_while_moving_and_full_size_at_rest(void **state)
{
    Player *player = *state;
    open_map(player, TORCHES);
    player_key(player, SDL_SCANCODE_E, true);
    player_key(player, SDL_SCANCODE_E, false);
    run_for(player, 0.15, 0.1);
    assert_int_equal(canvas_width(player), 160);
    run_for(player, 0.3, 0.1);
    assert_int_equal(canvas_width(player), 320);
}

static void a_frame_at_rest_matches_a_whole_one_and_its_flames_move(void **state)
{
    Player *player = *state;
    const char *const maps[] = {TORCHES, HEAD "@~~.\n####\n1,0 torch: north\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        open_map(player, maps[i]);
        View *view = player->window->screen.view;
        Image *whole = offscreen_draw(view, false);
        FrameCost first = view_draw_at_rest(view, &LENS_DEFAULT);
        FrameCost again = view_draw_at_rest(view, &LENS_DEFAULT);
        assert_true(again.draw_calls < first.draw_calls);
        assert_in_range(count_differences(whole, render_target_read(&view->target)), 0, 20);

        Image *before = render_target_read(&view->target);
        scene_advance(view->scene, 0.1F);
        view_draw_at_rest(view, &LENS_DEFAULT);
        assert_in_range(count_differences(before, render_target_read(&view->target)), 30,
                        320 * 240 / 2);
    }
}

static void a_change_at_rest_is_drawn_whole(void **state)
{
    Player *player = *state;
    open_map(player, TORCHES);
    const FrameSchedule *schedule = &player->window->screen.schedule;
    for (int i = 0; i < 8; i++) {
        screen_invalidate(&player->window->screen, player->now);
        run_for(player, 0.01, 0.05);
    }
    run_for(player, 0.6, 0.01);
    assert_int_equal(schedule->drawn_kind, FRAME_KIND_RESTING);
    player_key(player, SDL_SCANCODE_H, true);
    assert_int_equal(run_for(player, 0.01, 0.05), 1);
    assert_int_equal(schedule->drawn_kind, FRAME_KIND_STILL);
    player_key(player, SDL_SCANCODE_H, false);
    player->window->screen.shows_hud = true;
}

static void a_smaller_view_shows_the_same_scene_under_the_same_text(void **state)
{
    Player *player = *state;
    open_map(player, TORCHES);
    player->window->options.scale = SCALE_FULL;
    g_autoptr(Image) full = player_picture(player);
    player->window->options.scale = 50;
    g_autoptr(Image) half = player_picture(player);
    player->window->options.scale = SCALE_AUTO;
    assert_true(half->width == 320 && half->height == 240);

    const Panel *status = &hud_panels(player->window->screen.hud)[HUD_STATUS];
    const uint32_t *painted = (const uint32_t *)panel_pixels(status);
    int opaque = 0;
    for (int i = 0; i < status->width * status->height; i++) {
        if (painted[i] >> 24 == 255) {
            int at = (status->y + i / status->width) * 320 + status->x + i % status->width;
            assert_int_equal(half->pixels[4 * at], painted[i] >> 16 & 255);
            opaque++;
        }
    }
    assert_true(opaque > 50);
    double difference = 0;
    for (int i = 0; i < 320 * 240 * 4; i++) {
        difference += abs(full->pixels[i] - half->pixels[i]) / (320.0 * 240 * 3);
    }
    assert_true(difference > 0.5 && difference < 10);
}

static void the_scale_comes_from_the_option_and_then_the_settings(void **state)
{
    Player *player = *state;
    const char *map = scratch_file("scaled.dungeon", TORCHES);
    player_start(player, map);
    assert_int_equal(player->window->options.scale, SCALE_AUTO);
    player->window->settings.current.scale = 75;
    player->window->settings.is_unsaved = true;
    player_start(player, map, "--scale", "25%");
    g_free(player_picture(player));
    assert_int_equal(canvas_width(player), 80);
    player_start(player, map);
    g_free(player_picture(player));
    assert_int_equal(canvas_width(player), 240);
    player_start(player, map, "--scale", "auto");
    assert_int_equal(player->window->options.scale, SCALE_AUTO);

    const char *const wrong[] = {"--scale=0", "--scale=24", "--scale=101", "--scale=%",
                                 "--scale=x"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        Options options;
        g_autoptr(GError) error = NULL;
        assert_false(
            options_parse(&options, OPTIONS_ALL, (const char *[]){wrong[i], NULL}, &error));
        assert_contains(error->message, "auto or a whole number from 25 to 100");
    }
}

typedef struct SlowJob {
    const Panel *notice;
    uint64_t revision;
    GThread *job_thread;
    GThread *callback_thread;
} SlowJob;

static void read_notice(void *context)
{
    SlowJob *job = context;
    job->revision = job->notice->revision;
    job->callback_thread = g_thread_self();
}

// Never ends if the window is frozen.
static void wait_for_two_notices(Worker *worker, void *context)
{
    SlowJob *job = context;
    job->job_thread = g_thread_self();
    while (job->revision < 2) {
        g_usleep(G_USEC_PER_SEC / 8);
        worker_call_back(worker, (Task){read_notice, job});
    }
}

static void the_window_keeps_drawing_while_a_job_runs_and_loses_no_key(void **state)
{
    Player *player = *state;
    open_map(player, TORCHES);
    Image *before = player_picture(player);
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_W}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_W}});
    SlowJob job = {.notice = &player->window->screen.loading};
    Loading loading = window_loading_begin(player->window, "maps/huge.png");
    window_loading_run(&loading, wait_for_two_notices, &job);
    assert_ptr_not_equal(job.job_thread, g_thread_self());
    assert_ptr_equal(job.callback_thread, g_thread_self());
    Image *during = render_target_read(&player->window->screen.view->target);
    assert_in_range(count_differences(before, during), 1000,
                    job.notice->width * job.notice->height);
    player_wait(player, 1);
    assert_int_equal(player_game(player)->walker.moves, 1);
}

static int count_pixels_in_column(const Panel *panel, double share, uint32_t colour)
{
    const uint32_t *pixels = (const uint32_t *)panel_pixels(panel);
    int count = 0;
    for (int i = 0; i < panel->width * panel->width; i++) { // the plan, without the key under it
        count +=
            pixels[i] == colour && fabs((double)(i % panel->width) / panel->width - share) < 0.1;
    }
    return count;
}

static void the_pool_view_shows_the_row_released_behind_and_the_row_acquired_ahead(void **state)
{
    Player *player = *state;
    const char *map =
        scratch_file("ring.dungeon", HEAD "wrap: both\narchitecture: exact\n@...\n.###\n");
    player_start(player, map, "--fresh", "--radius=4", "--scale=100");
    const PoolView *view = &player->window->screen.debug.pool_view;
    player_tap(player, SDL_SCANCODE_F3);
    player_tap(player, SDL_SCANCODE_F3);
    g_free(player_picture(player));
    assert_int_equal(view->cells[4 * 9 + 8].middle, 1);
    for (int step = 0; step < 2; step++) {
        player_tap(player, SDL_SCANCODE_W);
        g_free(player_picture(player));
    }
    assert_true(point_equal(view->step, (Point){1, 0}));
    assert_true(view->released > 0 && view->reused > 0 && view->reused <= view->acquired);
    assert_true(view->cells[4 * 9 + 7].middle > 1);
    assert_int_equal(view->cells[4 * 9 + 4].middle, 1);
    assert_true(count_pixels_in_column(&view->panel, 0.1, colour_pixel(COLOUR_DANGER)) > 0);
    assert_true(count_pixels_in_column(&view->panel, 0.8, colour_pixel(COLOUR_GOOD)) > 0);
    assert_int_equal(count_pixels_in_column(&view->panel, 0.1, colour_pixel(COLOUR_GOOD)), 0);

    uint64_t revision = view->panel.revision;
    g_free(player_picture(player));
    assert_int_equal(view->panel.revision, revision);
    player_tap(player, SDL_SCANCODE_F3);
    g_free(player_picture(player));
    assert_false(view->panel.visible);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_flicker_only_a_change_is_drawn),
        cmocka_unit_test(slow_frames_are_smaller_while_moving_and_full_size_at_rest),
        cmocka_unit_test(a_frame_at_rest_matches_a_whole_one_and_its_flames_move),
        cmocka_unit_test(a_change_at_rest_is_drawn_whole),
        cmocka_unit_test(a_smaller_view_shows_the_same_scene_under_the_same_text),
        cmocka_unit_test(the_scale_comes_from_the_option_and_then_the_settings),
        cmocka_unit_test(the_window_keeps_drawing_while_a_job_runs_and_loses_no_key),
        cmocka_unit_test(the_pool_view_shows_the_row_released_behind_and_the_row_acquired_ahead),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
