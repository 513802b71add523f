// One frame of the window: the view, and the panels over it.
#include "app/play/play.h"

#include <SDL.h>

static Lens lens_of(const Play *play)
{
    const Settings *settings = &play->settings;
    MotionEffects motion = settings_motion(settings);
    return (Lens){.fov_degrees = settings->field_of_view_degrees,
                  .eye_height = settings->eye_height,
                  .brightness = settings->brightness,
                  .bob = motion.head_bob,
                  .shake = motion.shake * pilot_run_amount(&play->pilot),
                  .flicker = motion.flicker,
                  .bump = motion.bump > 0,
                  .see_through = input_is_held(play->input, ACTION_SEE_THROUGH)};
}

static void draw_hud(Play *play, const Prompts *prompts)
{
    const Playback *playback = &play->pilot.playback;
    const Script *script = playback->script;
    HudView view = {.game = play->visit->walk.game,
                    .logbook = play->visit->logbook,
                    .prompts = prompts,
                    .width = play->stage->canvas.width,
                    .height = play->stage->canvas.height,
                    .heading = stage_viewpoint(play->stage, &LENS_DEFAULT).heading,
                    .seconds = play->now,
                    .hidden =
                        !play->shows_hud || play->shows_automap || menus_are_open(play->menus),
                    .error = play->visit->problem};
    if (script) {
        view.playback = (HudPlayback){script->played, script->length, playback->paused,
                                      playback->speed, playback->is_travel};
    }
    play->panels_changing |= hud_update(play->hud, &view);
    stage_draw_panels(play->stage, hud_panels(play->hud), HUD_PANEL_COUNT);
}

static void draw_debug(Play *play, FrameCost cost, double frame_ms)
{
    const Scene *scene = play->stage->scene;
    int radius = dungeon_map_radius(scene->map);
    int side = 2 * radius + 1;
    g_autofree uint8_t *cells = g_malloc_n(side, side);
    for (int i = 0; i < side * side; i++) {
        bool live = dungeon_map_pieces(scene->map, (Point){i % side - radius, i / side - radius});
        bool shown = scene->visibility->shown[i];
        cells[i] = !live ? DEBUG_CELL_EMPTY : shown ? DEBUG_CELL_VISIBLE : DEBUG_CELL_LIVE;
    }
    PoolUse pool = mesh_pool_use(scene->pool);
    debug_overlay_update(&play->debug,
                         &(DebugFigures){.width = play->stage->canvas.width,
                                         .height = play->stage->canvas.height,
                                         .seconds = play->now,
                                         .frame_ms = frame_ms,
                                         .place = scene_place(scene),
                                         .heading = camera_heading(&scene->camera),
                                         .cells_per_second = pilot_speed(&play->pilot),
                                         .draw_calls = cost.draw_calls,
                                         .pieces_drawn = cost.pieces,
                                         .pool_live = pool.live,
                                         .pool_capacity = pool.capacity,
                                         .acquires = (uint64_t)pool.acquires,
                                         .reuses = (uint64_t)pool.reuses,
                                         .radius = radius,
                                         .cells = cells});
    stage_draw_panels(play->stage, &play->debug.panel, 1);
}

static void save_screenshot(Play *play)
{
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    bool has_pictures = pictures && g_file_test(pictures, G_FILE_TEST_IS_DIR);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "dungeonwalk-%F-%H%M%S-%f.png");
    g_autofree char *path =
        g_build_filename(has_pictures ? pictures : g_get_home_dir(), name, NULL);
    GError *error = NULL;
    if (stage_save_picture(play->stage, path, &error)) {
        hud_say(play->hud, "Saved %s", path);
    } else {
        play_complain(play, error);
    }
}

bool play_draw(Play *play, double last_frame_ms, GError **error)
{
    Stage *stage = play->stage;
    if (!stage_fit_display(stage, error)) {
        return false;
    }
    int points = 1;
    SDL_GetWindowSize(play->display->window, &points, NULL);
    input_set_pixel_ratio(play->input, (float)stage->canvas.width / (float)MAX(points, 1));
    Prompts prompts = input_prompts(play->input);
    FrameCost cost = {0};
    play->panels_changing = false;
    if (play->shows_automap) {
        AutomapView view = play_automap_view(play, &prompts);
        play->panels_changing = automap_update(play->automap, &view);
        stage_draw_panels(stage, automap_panels(play->automap), AUTOMAP_PANEL_COUNT);
        if (automap_is_typing(play->automap)) {
            const Panel *footer = &automap_panels(play->automap)[AUTOMAP_FOOTER];
            input_place_candidates(play->input, footer->width / 2, footer->y);
        }
    } else {
        Lens lens = lens_of(play);
        cost = stage_draw(stage, &lens);
    }
    stage_draw_panels(stage, menus_paint(play->menus, stage->canvas.width, stage->canvas.height),
                      1);
    draw_hud(play, &prompts);
    if (play->shows_debug) {
        draw_debug(play, cost, last_frame_ms);
    }
    if (play->wants_screenshot) {
        play->wants_screenshot = false;
        save_screenshot(play);
    }
    return true;
}
