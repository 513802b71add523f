#include "app/window/window.h"

#include <SDL.h>

#include "app/window/tabletop/tabletop.h"
#include "app/window/tabletop/tabletop_draw.h"
#include "app/window/window_ask.h"
#include "app/window/window_maps.h"
#include "app/window/window_settings.h"
#include "platform/data_folder.h"

#define DEFAULT_DUNGEON "moon-gate.dungeon"
#define LAST_PUSH_SECONDS 1.0

static void observe(void *context, const Events *events)
{
    Window *window = context;
    const Game *game = window->playthrough->walk.game;
    screen_invalidate(&window->screen, window->now);
    if (window->tabletop) {
        tabletop_observe(window, events);
        return;
    }
    hud_observe(window->screen.hud, game, events);
    audio_play_events(window->audio, game, events);
    if (events->blocked) {
        input_rumble(window->input, 0.3F, 0.08F);
    }
    if (events->finished) {
        controller_stop_moving(&window->controller);
        window->result_time = window->now + (events->pushed ? LAST_PUSH_SECONDS : 0);
    }
}

// A map that needs its walls chosen waits in the picker, over the bundled dungeon.
static bool open_first_map(Window *window, const Options *options, const char *default_map,
                           GError **error)
{
    Options first = *options;
    first.map = options->map ? options->map : default_map;
    Options bundled = {.map = default_map,
                       .fresh = playthrough_is_fresh(options),
                       .reveal = options->reveal,
                       .gm = options->gm};
    return window_begin_with_playback(window, &first, error) ||
           (window_ask_after_error(window, &first, error) &&
            window_begin_playthrough(window, &bundled, error));
}

Window *window_new(const Display *display, const Options *options, double now, GError **error)
{
    g_autofree char *data = data_folder();
    g_autofree char *sounds = g_build_filename(data, "assets", "sounds", NULL);
    g_autofree char *dungeons = g_build_filename(data, "dungeons", NULL);
    g_autofree char *default_map = g_build_filename(dungeons, DEFAULT_DUNGEON, NULL);
    g_autoptr(Window) window = g_new(Window, 1);
    *window = (Window){.display = display, .options = *options, .now = now};
    window->options.reveal &=
        !options->gm; // the dashboard shows all, and the scene is the players'
    window->screen = screen_new(window->options.reveal);
    window->screen.schedule.has_vsync = display_has_vsync();
    window_load_settings(window);
    window->input = input_new(&window->settings.current.input);
    window->menus = menus_new(&window->settings.current, window->input, dungeons);
    window->controller = (Controller){.settings = &window->settings.current,
                                      .input = window->input,
                                      .observer = {observe, window}};
    window->audio = audio_new(sounds, error);
    window->screen.view =
        window->audio ? view_from_options(display, &window->options, error) : NULL;
    if (!window->screen.view || !open_first_map(window, &window->options, default_map, error) ||
        (options->gm && !tabletop_start(window, error))) {
        return NULL;
    }
    window_apply_settings(window, &window->settings.current);
    window->settings.is_unsaved = false;
    return g_steal_pointer(&window);
}

void window_free(Window *window)
{
    if (!window) {
        return;
    }
    tabletop_stop(window);
    playback_stop(&window->controller.playback);
    menus_free(window->menus);
    file_watch_free(window->question.watch);
    screen_clear(&window->screen);
    playthrough_free(window->playthrough);
    g_clear_pointer(&window->audio, audio_free);
    input_free(window->input);
    settings_store_clear(&window->settings);
    g_free(window);
}

bool window_finish(Window *window, GError **error)
{
    window_save_settings(window);
    return window_flush(window, error);
}

void window_update(Window *window, double now)
{
    if (!menus_are_open(window->menus) && !window->screen.picker && !window_is_idle(window)) {
        playthrough_add_time(window->playthrough, now - window->controller.now);
    }
    window->now = now;
    window_dispatch_input(window);
    if (menus_are_open(window->menus) || screen_hides_scene(&window->screen) ||
        window->playthrough->finish.pending) {
        controller_idle(&window->controller, now);
    } else {
        controller_update(&window->controller, now);
    }
    bool covered = menus_are_open(window->menus) || screen_hides_scene(&window->screen);
    if (window->playthrough->finish.pending && !covered && now >= window->result_time &&
        !scene_is_moving(window->screen.view->scene)) {
        window->playthrough->finish.pending = false;
        menus_open_result(window->menus, window_menu_walk(window),
                          window->playthrough->finish.result, window->playthrough->finish.earlier);
        window->playthrough->finish.shown_time = now;
        screen_invalidate(&window->screen, now);
    }
    if (!menus_are_open(window->menus)) {
        window_save_settings(window); // after the menu closes, so a slider drag saves once
    }
    window_sync_files(window);
    window_dispatch_input(window);
    Lens lens = window_lens(window);
    screen_notice_motion(&window->screen, &lens,
                         !covered && controller_is_moving(&window->controller), now);
    if (window->tabletop) {
        tabletop_update(window);
    }
    audio_set_paused(window->audio, window_is_idle(window));
}

static bool is_minimized(const Window *window)
{
    return !window->tabletop && SDL_GetWindowFlags(window->display->window) & SDL_WINDOW_MINIMIZED;
}

static Ambience ambience(const Window *window)
{
    if (window->tabletop) {
        return tabletop_ambience(window);
    }
    Lens lens = window_lens(window);
    return screen_ambience(&window->screen, &lens);
}

bool window_is_idle(const Window *window)
{
    if (window->tabletop && !tabletop_dashboard_is_idle(window->tabletop, window->now)) {
        return false;
    }
    return is_minimized(window) ||
           frame_schedule_is_idle(&window->screen.schedule, ambience(window), window->now);
}

bool window_needs_frame(const Window *window)
{
    if (window->tabletop) {
        return tabletop_needs_frame(window);
    }
    return !is_minimized(window) &&
           frame_schedule_is_due(&window->screen.schedule, ambience(window), window->now);
}

static HudPlayback hud_playback(const Playback *playback)
{
    const Script *script = playback->script;
    return script ? (HudPlayback){script->played, script->length, playback->paused, playback->speed,
                                  playback->is_travel}
                  : (HudPlayback){0};
}

bool window_draw(Window *window, double last_frame_ms, GError **error)
{
    input_set_pixel_ratio(window->input, display_pixel_ratio(window->display));
    if (window->tabletop) {
        return tabletop_draw(window, error);
    }
    Screen *screen = &window->screen;
    Size pixels = display_pixels(window->display);
    screen->schedule.refresh_seconds = display_frame_seconds(window->display);
    bool overrides_auto = window->wants_screenshot && window->options.scale == SCALE_AUTO;
    int scale = frame_schedule_begin(
        &screen->schedule, overrides_auto ? SCALE_FULL : window->options.scale, window->now);
    if (!view_resize(screen->view, pixels, error) ||
        !render_target_set_scale(&screen->view->target, scale, error)) {
        return false;
    }
    screen_draw(screen,
                &(ScreenFrame){.playthrough = window->playthrough,
                               .lens = window_lens(window),
                               .prompts = input_prompts(window->input),
                               .menu = menus_paint(window->menus, pixels.width, pixels.height),
                               .playback = hud_playback(&window->controller.playback),
                               .cells_per_second = controller_speed(&window->controller),
                               .now = window->now,
                               .last_frame_ms = last_frame_ms});
    if (screen_is_typing(screen)) {
        const Panel *footer = &automap_panels(screen->automap)[AUTOMAP_FOOTER];
        input_place_candidates(window->input, footer->width / 2, footer->y);
    }
    if (window->wants_screenshot) {
        window->wants_screenshot = false;
        screen_save_screenshot(screen, window->now);
        screen_invalidate(screen, window->now);
    }
    return true;
}
