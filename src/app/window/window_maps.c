#include "app/window/window_maps.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/window_ask.h"
#include "app/window/window_loading.h"

#define PAUSE_SECONDS 1.0
#define THEME_POLL_SECONDS 0.2

// What the steps of opening or reloading a map pass between the two threads.
typedef struct MapJob {
    Window *window;
    Worker *worker;
    const Options *options;
    Playthrough *playthrough;
    GError **error;
    bool is_same_map;
    ReloadResult reloaded;
    Walk *retired;
} MapJob;

typedef struct ThemeRequest {
    ThemeCache *cache;
    const Dungeon *dungeon;
    const char *path;
    GError **error;
    bool loaded;
} ThemeRequest;

static void load_themes(void *context)
{
    ThemeRequest *request = context;
    request->loaded = theme_cache_load(request->cache, request->dungeon, request->path,
                                       THEME_CACHE_ALL_LEVELS, request->error);
}

// Themes need OpenGL, so they are loaded on the window's thread.
static bool check_themes(void *context, const Dungeon *dungeon, const char *path, GError **error)
{
    const MapJob *job = context;
    ThemeRequest request = {job->window->screen.view->theme_cache, dungeon, path, error, false};
    worker_call_back(job->worker, (Task){load_themes, &request});
    return request.loaded;
}

static void open_job(Worker *worker, void *context)
{
    MapJob *job = context;
    job->worker = worker;
    job->playthrough =
        playthrough_open(job->options, (MapValidator){check_themes, job}, job->error);
}

// Showing a new dungeon finds its rooms, which is slow on a large one.
static void resume_job(G_GNUC_UNUSED Worker *worker, void *context)
{
    MapJob *job = context;
    playthrough_resume(job->playthrough, job->error);
    scene_show(job->window->screen.view->scene, job->playthrough->walk.game);
}

static void reload_job(Worker *worker, void *context)
{
    MapJob *job = context;
    job->worker = worker;
    job->reloaded = playthrough_reload(job->playthrough, (MapValidator){check_themes, job},
                                       job->is_same_map, job->retired);
    if (job->reloaded == RELOAD_DONE) {
        scene_show(job->window->screen.view->scene, job->playthrough->walk.game);
    }
}

void window_show_playthrough(Window *window)
{
    window_show_title(window);
    window->controller.playthrough = window->playthrough;
    window->controller.scene = window->screen.view->scene;
    controller_start(&window->controller, window->now);
    hud_reset(window->screen.hud);
    if (window->tabletop) {
        tabletop_reset(window);
    }
    if (window->playthrough->picture_problem) {
        hud_show_message(window->screen.hud, "%s", window->playthrough->picture_problem);
        error_report(window->playthrough->picture_problem);
    }
    window->playthrough->finish.pending = false;
    screen_invalidate(&window->screen, window->now);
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
    Loading loading = window_loading_begin(window, options->map);
    MapJob job = {window, .options = options, .error = error};
    window_loading_run(&loading, open_job, &job);
    Playthrough *playthrough = job.playthrough;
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
    job.error = &resume_error;
    window_loading_run(&loading, resume_job, &job);
    if (previous && options->gm && master_is_blacked_out(previous->walk.game)) {
        // The players' screen stays black while the next map is prepared.
        master_apply(playthrough->walk.game, &(MasterAction){.kind = MASTER_BLACK_OUT},
                     &(Events){0}, NULL);
    }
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

static bool start_playback(Window *window, const Options *options, GError **error)
{
    Script *script = NULL;
    Place target;
    if (options->moves || options->lurd) {
        script = walk_read_script(options, error);
    } else if (!options->to.given) {
        return true;
    } else if (walk_find_target(window->playthrough->walk.game, options, &target, error)) {
        RouteVerdict verdict = ROUTE_NONE;
        script = travel_shortest(window->playthrough->walk.game, target, &verdict);
        if (!script) {
            g_autofree char *reason = walk_explain_no_route(verdict, target);
            error_at(error, window->playthrough->path, 0, "%s", reason);
        }
    }
    if (script) {
        controller_play(&window->controller, script);
    }
    return script != NULL;
}

bool window_begin_with_playback(Window *window, const Options *options, GError **error)
{
    // Create the recording file now, so that a bad path fails before play starts.
    bool needs_file = options->record && !g_file_test(options->record, G_FILE_TEST_EXISTS);
    return window_begin_playthrough(window, options, error) &&
           start_playback(window, options, error) &&
           (!needs_file || playthrough_write_recording(window->playthrough, error));
}

bool window_open(Window *window, const char *path, GError **error)
{
    Options options = {.map = path,
                       .fresh = playthrough_is_fresh(&window->options),
                       .reveal = window->options.reveal,
                       .gm = window->options.gm};
    if (!window_begin_playthrough(window, &options, error)) {
        return window_ask_after_error(window, &options, error);
    }
    window_set_picker(window, NULL);
    return true;
}

static void open_replacement(Window *window)
{
    const Options *old = &window->playthrough->options;
    g_autoptr(GError) error = NULL;
    if (window_begin_playthrough(
            window,
            &(Options){.map = old->map,
                       .load = {old->load.format, old->load.walls, READ_AS_AUTO},
                       .fresh = playthrough_is_fresh(old),
                       .reveal = old->reveal,
                       .gm = old->gm},
            &error)) {
        hud_show_message(window->screen.hud, "The file now holds another map. %s",
                         window->playthrough->notice->str);
    } else {
        window->playthrough->problem = g_strdup(error->message);
    }
}

static ReloadResult reload(Window *window, bool is_same_map)
{
    g_auto(Walk) old_walk = {0};
    screen_invalidate(&window->screen, window->now);
    Loading loading = window_loading_begin(window, window->playthrough->path);
    MapJob job = {window, .playthrough = window->playthrough, .is_same_map = is_same_map,
                  .retired = &old_walk};
    window_loading_run(&loading, reload_job, &job);
    if (job.reloaded == RELOAD_DONE) {
        playback_stop(&window->controller.playback);
        window_show_playthrough(window);
    } else if (job.reloaded == RELOAD_OTHER_MAP) {
        open_replacement(window);
    }
    return job.reloaded;
}

bool window_reload_with_walls(Window *window, const char *walls, bool is_same_map, GError **error)
{
    const char *old_walls = window->playthrough->options.load.walls;
    g_autofree char *old_problem = g_steal_pointer(&window->playthrough->problem);
    window->playthrough->options.load.walls = walls;
    reload(window, is_same_map);
    Playthrough *playthrough = window->playthrough;
    g_autofree char *problem = playthrough->problem;
    if (problem) {
        playthrough->options.load.walls = old_walls;
        playthrough->problem = g_steal_pointer(&old_problem);
        return error_set(error, ERROR_INPUT, "%s", problem);
    }
    return true;
}

static void reload_edited(Window *window)
{
    ReloadResult result = reload(window, false);
    const Playthrough *playthrough = window->playthrough;
    if (playthrough->problem) {
        error_report(playthrough->problem);
    }
    if (result == RELOAD_NEEDS_WALLS) {
        window_ask_walls(window, &playthrough->options, WALLS_TO_RELOAD, playthrough->problem,
                         NULL);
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
        screen_invalidate(&window->screen, window->now);
        if (theme_cache_problem(view->theme_cache)) {
            error_report(theme_cache_problem(view->theme_cache));
        }
    }
}

void window_sync_files(Window *window)
{
    refresh_themes(window);
    int64_t now_ms = (int64_t)(window->now * 1000);
    // The map in play waits while walls are being ticked, because it could ask again; and while a
    // note is being typed, because a reload resets the automap.
    if (window->screen.picker) {
        if (file_watch_poll(window->question.watch, now_ms)) {
            window_ask_again(window);
        }
    } else if (!screen_is_typing(&window->screen) &&
               file_watch_poll(window->playthrough->watch, now_ms)) {
        reload_edited(window);
    }
    Playthrough *playthrough = window->playthrough;
    GError *error = NULL;
    // Write the recording only while the player is idle, so that disk latency causes no stutter.
    if (playthrough->recording_unsaved &&
        window->now - window->screen.schedule.active_time > PAUSE_SECONDS &&
        !playthrough_write_recording(playthrough, &error)) {
        window_report_error(window, g_steal_pointer(&error));
    }
    if (!saver_tick(playthrough->saver, playthrough->walk.game, playthrough->logbook, now_ms,
                    &error)) {
        window_report_error(window, error);
    }
}
