#include "app/play/play.h"

#include <SDL.h>

#include "app/data.h"
#include "game/travel.h"

#define PAUSE_SECONDS 1.0
#define REST_SECONDS 10.0
#define DEFAULT_DUNGEON "sunken-crypt.dungeon"

void play_complain(Play *play, GError *error)
{
    error_report(error->message);
    hud_say(play->hud, "%s", error->message);
    play->active_time = play->now;
    g_error_free(error);
}

static void observe(void *context, const Events *events)
{
    Play *play = context;
    const Game *game = play->visit->walk.game;
    hud_observe(play->hud, game, events);
    audio_play_events(play->audio, events);
    if (events->blocked) {
        input_rumble(play->input, 0.3F, 0.08F);
    }
    play->finish.pending &= game_is_solved(game);
    if (events->finished) {
        Logbook *logbook = play->visit->logbook;
        const Result *best = logbook_best(logbook, game->walker.pose.place.level);
        play->finish = (Finish){true, logbook_result(logbook, game),
                                .earlier = best ? (Best){true, *best} : (Best){0}};
        logbook_record(logbook, game);
        pilot_halt(&play->pilot);
    }
}

static bool fit_wardrobe(void *context, const Dungeon *dungeon, const char *path, GError **error)
{
    const Play *play = context;
    return wardrobe_fit(play->stage->wardrobe, dungeon, path, WARDROBE_ALL_LEVELS, error);
}

Approval play_approval(Play *play)
{
    return (Approval){fit_wardrobe, play};
}

void play_show_visit(Play *play)
{
    display_set_title(play->display, play->visit->walk.dungeon->title);
    play->pilot.visit = play->visit;
    play->pilot.scene = play->stage->scene;
    pilot_start(&play->pilot, play->now);
    hud_reset(play->hud);
    play->finish.pending = false;
    play->active_time = play->now;
    if (play->shows_automap) {
        play_open_automap(play);
    }
}

static bool begin_visit(Play *play, const Options *options, GError **error)
{
    Visit *visit = visit_open(options, play_approval(play), error);
    if (!visit) {
        return false;
    }
    GError *unsaved = NULL;
    GError *unresumed = NULL;
    play_keep_draft(play);
    g_autoptr(Visit) previous = play->visit;
    if (previous) {
        visit_flush(previous, &unsaved); // first, since it may be the same map
    }
    visit_resume(visit, &unresumed);
    play->visit = visit;
    play->shows_automap = false;
    playback_stop(&play->pilot.playback);
    play_show_visit(play);
    if (previous && previous->recording) {
        hud_say(play->hud, "The recording in %s has ended", previous->options.record);
    }
    GError *const problems[] = {unsaved, unresumed};
    for (size_t i = 0; i < G_N_ELEMENTS(problems); i++) {
        if (problems[i]) {
            play_complain(play, problems[i]);
        }
    }
    return true;
}

// Options that describe the first map do not carry over to another.
bool play_open(Play *play, const char *path, GError **error)
{
    return begin_visit(play,
                       &(Options){.map = path,
                                  .fresh = visit_is_fresh(&play->options),
                                  .reveal = play->options.reveal},
                       error);
}

static bool start_playback(Play *play, const Options *options, GError **error)
{
    Script *script = NULL;
    Place target;
    if (options->moves || options->lurd) {
        script = walk_read_script(options, error);
    } else if (!options->to.given) {
        return true;
    } else if (walk_find_target(play->visit->walk.game, options, &target, error)) {
        script = travel_shortest(play->visit->walk.game, target);
        if (!script) {
            error_at(error, play->visit->path, 0, "there is no way to %d,%d", target.at.x,
                     target.at.y);
        }
    }
    if (script) {
        pilot_play(&play->pilot, script);
    }
    return script != NULL;
}

Play *play_new(const Display *display, const Options *options, double now, GError **error)
{
    g_autofree char *data = data_folder();
    g_autofree char *sounds = g_build_filename(data, "assets", "sounds", NULL);
    g_autofree char *dungeons = g_build_filename(data, "dungeons", NULL);
    g_autofree char *default_map = g_build_filename(dungeons, DEFAULT_DUNGEON, NULL);
    g_autoptr(Play) play = g_new(Play, 1);
    *play = (Play){.display = display,
                   .options = *options,
                   .hud = hud_new(options->reveal),
                   .automap = automap_new(options->reveal),
                   .shows_hud = true,
                   .now = now};
    play_load_settings(play);
    play->input = input_new(&play->settings.input);
    play->menus = menus_new(&play->settings, play->input, dungeons);
    play->pilot =
        (Pilot){.settings = &play->settings, .input = play->input, .observer = {observe, play}};
    play->audio = audio_new(sounds, error);
    play->stage = play->audio ? view_stage_new(display, &play->options, error) : NULL;
    Options first = *options;
    first.map = options->map ? options->map : default_map;
    // Making the recording's file now finds a bad path before the walk, rather than after it.
    bool needs_file = options->record && !g_file_test(options->record, G_FILE_TEST_EXISTS);
    if (!play->stage || !begin_visit(play, &first, error) ||
        !start_playback(play, options, error) ||
        (needs_file && !visit_write_recording(play->visit, error))) {
        return NULL;
    }
    play_apply_settings(play);
    play->settings_unsaved = false;
    stage_warm_up(play->stage);
    return g_steal_pointer(&play);
}

void play_free(Play *play)
{
    if (!play) {
        return;
    }
    playback_stop(&play->pilot.playback);
    panel_clear(&play->debug.panel);
    automap_free(play->automap);
    menus_free(play->menus);
    hud_free(play->hud);
    stage_free(play->stage);
    visit_free(play->visit);
    g_clear_pointer(&play->audio, audio_free);
    input_free(play->input);
    g_free(play->settings_path);
    g_free(play);
}

bool play_finish(Play *play, GError **error)
{
    play_save_settings(play);
    play_keep_draft(play);
    return visit_flush(play->visit, error);
}

MenuWalk play_menu_walk(const Play *play)
{
    return (MenuWalk){play->visit->walk.game, play->visit->logbook, play->visit->path};
}

static void open_replacement(Play *play)
{
    const Options *old = &play->visit->options;
    g_autoptr(GError) error = NULL;
    if (begin_visit(play,
                    &(Options){.map = old->map,
                               .load = old->load,
                               .fresh = visit_is_fresh(old),
                               .reveal = old->reveal},
                    &error)) {
        hud_say(play->hud,
                "The file now holds another map. What was saved of the last one is kept for it.");
    } else {
        play->visit->problem = g_strdup(error->message);
    }
}

static void reload(Play *play)
{
    g_auto(Walk) retired = {0};
    play->active_time = play->now;
    ReloadResult result = visit_reload(play->visit, play_approval(play), &retired);
    if (result == RELOAD_DONE) {
        playback_stop(&play->pilot.playback);
        play_show_visit(play);
    } else if (result == RELOAD_OTHER_MAP) {
        open_replacement(play);
    }
    if (play->visit->problem) {
        error_report(play->visit->problem);
    }
}

static void follow_files(Play *play)
{
    int64_t now_ms = (int64_t)(play->now * 1000);
    // A reload would take the automap from under a note that is being typed.
    bool typing = play->shows_automap && automap_is_typing(play->automap);
    if (!typing && watch_poll(play->visit->watch, now_ms)) {
        reload(play);
    }
    Visit *visit = play->visit;
    GError *error = NULL;
    // The recording is written in a pause, where the wait for the disk cannot be felt.
    if (visit->recording_unsaved && play->now - play->active_time > PAUSE_SECONDS &&
        !visit_write_recording(visit, &error)) {
        play_complain(play, g_steal_pointer(&error));
    }
    if (!saver_tick(visit->saver, visit->walk.game, visit->logbook, now_ms, &error)) {
        play_complain(play, error);
    }
}

static void log_time(Play *play, double seconds)
{
    play->unlogged_seconds += MIN(seconds, 1);
    int64_t whole_ms = (int64_t)(play->unlogged_seconds * 1000);
    logbook_add_time(play->visit->logbook, whole_ms);
    play->unlogged_seconds -= (double)whole_ms / 1000;
}

void play_update(Play *play, double now)
{
    if (!menus_are_open(play->menus) && !play_is_resting(play)) {
        log_time(play, now - play->pilot.now);
    }
    play->now = now;
    play_take_input(play);
    if (menus_are_open(play->menus) || play->shows_automap || play->finish.pending) {
        pilot_idle(&play->pilot, now);
    } else {
        pilot_update(&play->pilot, now);
    }
    bool covered = menus_are_open(play->menus) || play->shows_automap;
    if (play->finish.pending && !covered && !scene_is_moving(play->stage->scene)) {
        play->finish.pending = false;
        menus_open_result(play->menus, play_menu_walk(play), play->finish.result,
                          play->finish.earlier);
        play->finish.shown_time = now;
    }
    if (!covered && pilot_is_moving(&play->pilot)) {
        play->active_time = now;
    }
    if (!menus_are_open(play->menus)) {
        play_save_settings(play); // once, however far a slider was dragged
    }
    follow_files(play);
    play_take_input(play);
    audio_set_paused(play->audio, play_is_resting(play));
}

bool play_is_resting(const Play *play)
{
    return SDL_GetWindowFlags(play->display->window) & SDL_WINDOW_MINIMIZED ||
           (play->now - play->active_time >= REST_SECONDS && !play->panels_changing);
}
