#include "app/window/window_maps.h"

#define PAUSE_SECONDS 1.0
#define THEME_POLL_SECONDS 0.2

static bool load_themes(void *context, const Dungeon *dungeon, const char *path, GError **error)
{
    const Window *window = context;
    return theme_cache_load(window->screen.view->theme_cache, dungeon, path, THEME_CACHE_ALL_LEVELS,
                            error);
}

static MapValidator window_validator(Window *window)
{
    return (MapValidator){load_themes, window};
}

void window_show_playthrough(Window *window)
{
    display_set_title(window->display, window->playthrough->walk.dungeon->title);
    window->controller.playthrough = window->playthrough;
    window->controller.scene = window->screen.view->scene;
    controller_start(&window->controller, window->now);
    hud_reset(window->screen.hud);
    window->playthrough->finish.pending = false;
    window->screen.active_time = window->now;
    if (window->screen.shows_automap) {
        window_open_automap(window);
    }
}

bool window_flush(Window *window, GError **error)
{
    if (screen_is_typing(&window->screen)) {
        AutomapRequest note = automap_act(window->screen.automap, ACTION_ACCEPT);
        logbook_set_note(window->playthrough->logbook, note.place, note.text);
    }
    return playthrough_flush(window->playthrough, error);
}

bool window_begin_playthrough(Window *window, const Options *options, GError **error)
{
    Playthrough *playthrough = playthrough_open(options, window_validator(window), error);
    if (!playthrough) {
        return false;
    }
    GError *save_error = NULL;
    GError *resume_error = NULL;

    g_autoptr(Playthrough) previous = window->playthrough;
    if (previous) {
        // Save before resuming, since the new map may be the same file.
        window_flush(window, &save_error);
    }
    playthrough_resume(playthrough, &resume_error);
    window->playthrough = playthrough;
    window->screen.shows_automap = false;
    playback_stop(&window->controller.playback);
    window_show_playthrough(window);
    if (previous && previous->recording) {
        hud_show_message(window->screen.hud, "The recording in %s has ended",
                         previous->options.record);
    }
    if (playthrough->notice->len > 0) {
        hud_show_message(window->screen.hud, "%s", playthrough->notice->str);
        error_report(playthrough->notice->str);
    }
    GError *const problems[] = {save_error, resume_error};
    for (size_t i = 0; i < G_N_ELEMENTS(problems); i++) {
        if (problems[i]) {
            window_report_error(window, problems[i]);
        }
    }
    return true;
}

bool window_open(Window *window, const char *path, GError **error)
{
    return window_begin_playthrough(window,
                                    &(Options){.map = path,
                                               .fresh = playthrough_is_fresh(&window->options),
                                               .reveal = window->options.reveal},
                                    error);
}

static void open_replacement(Window *window)
{
    const Options *old = &window->playthrough->options;
    g_autoptr(GError) error = NULL;
    if (window_begin_playthrough(window,
                                 &(Options){.map = old->map,
                                            .load = old->load,
                                            .fresh = playthrough_is_fresh(old),
                                            .reveal = old->reveal},
                                 &error)) {
        hud_show_message(window->screen.hud, "The file now holds another map. %s",
                         window->playthrough->notice->str);
    } else {
        window->playthrough->problem = g_strdup(error->message);
    }
}

static void reload(Window *window)
{
    g_auto(Walk) old_walk = {0};
    window->screen.active_time = window->now;
    ReloadResult result =
        playthrough_reload(window->playthrough, window_validator(window), &old_walk);
    if (result == RELOAD_DONE) {
        playback_stop(&window->controller.playback);
        window_show_playthrough(window);
    } else if (result == RELOAD_OTHER_MAP) {
        open_replacement(window);
    }
    if (window->playthrough->problem) {
        error_report(window->playthrough->problem);
    }
}

static void refresh_themes(Window *window)
{
    View *view = window->screen.view;
    if (window->now - window->theme_poll_time < THEME_POLL_SECONDS) {
        return;
    }
    window->theme_poll_time = window->now;
    if (theme_cache_refresh(view->theme_cache)) {
        scene_set_styles(view->scene, theme_cache_styles(view->theme_cache));
        window->screen.active_time = window->now;
        if (theme_cache_problem(view->theme_cache)) {
            error_report(theme_cache_problem(view->theme_cache));
        }
    }
}

void window_sync_files(Window *window)
{
    refresh_themes(window);
    int64_t now_ms = (int64_t)(window->now * 1000);
    // Delay reloading while a note is being typed, because a reload resets the automap.
    if (!screen_is_typing(&window->screen) && file_watch_poll(window->playthrough->watch, now_ms)) {
        reload(window);
    }
    Playthrough *playthrough = window->playthrough;
    GError *error = NULL;
    // Write the recording only while the player is idle, so that disk latency causes no stutter.
    if (playthrough->recording_unsaved &&
        window->now - window->screen.active_time > PAUSE_SECONDS &&
        !playthrough_write_recording(playthrough, &error)) {
        window_report_error(window, g_steal_pointer(&error));
    }
    if (!saver_tick(playthrough->saver, playthrough->walk.game, playthrough->logbook, now_ms,
                    &error)) {
        window_report_error(window, error);
    }
}
