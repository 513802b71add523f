#include "app/window/screen.h"

#define IDLE_SECONDS 10.0

Screen screen_new(bool reveal)
{
    return (Screen){.hud = hud_new(reveal), .automap = automap_new(reveal), .shows_hud = true};
}

void screen_clear(Screen *screen)
{
    panel_clear(&screen->debug.panel);
    automap_free(screen->automap);
    hud_free(screen->hud);
    view_free(screen->view);
}

static AutomapView automap_view(const Screen *screen, const Prompts *prompts, double now)
{
    return (AutomapView){prompts, screen->view->target.width, screen->view->target.height, now};
}

void screen_open_automap(Screen *screen, const Playthrough *playthrough, const Prompts *prompts,
                         double now)
{
    AutomapView view = automap_view(screen, prompts, now);
    automap_open(screen->automap, playthrough->walk.game, playthrough->logbook, &view);
    screen->shows_automap = true;
}

bool screen_is_typing(const Screen *screen)
{
    return screen->shows_automap && automap_is_typing(screen->automap);
}

void screen_report_error(Screen *screen, GError *error, double now)
{
    error_report(error->message);
    hud_show_message(screen->hud, "%s", error->message);
    screen->active_time = now;
    g_error_free(error);
}

bool screen_needs_redraw(const Screen *screen, double now)
{
    return now - screen->active_time < IDLE_SECONDS || screen->panels_changing;
}

static void draw_hud(Screen *screen, const ScreenFrame *frame)
{
    HudView view = {.game = frame->playthrough->walk.game,
                    .logbook = frame->playthrough->logbook,
                    .prompts = &frame->prompts,
                    .width = screen->view->target.width,
                    .height = screen->view->target.height,
                    .heading = view_viewpoint(screen->view, &LENS_DEFAULT).heading,
                    .seconds = frame->now,
                    .hidden = !screen->shows_hud || screen->shows_automap || frame->menu->visible,
                    .error = frame->playthrough->problem
                                 ? frame->playthrough->problem
                                 : theme_cache_problem(screen->view->theme_cache),
                    .playback = frame->playback};
    screen->panels_changing |= hud_update(screen->hud, &view);
    view_draw_panels(screen->view, hud_panels(screen->hud), HUD_PANEL_COUNT);
}

static void draw_debug(Screen *screen, const ScreenFrame *frame, FrameCost cost)
{
    const Scene *scene = screen->view->scene;
    int radius = dungeon_map_radius(scene->map);
    int side = 2 * radius + 1;
    g_autofree uint8_t *cells = g_malloc_n(side, side);
    for (int i = 0; i < side * side; i++) {
        bool live = dungeon_map_pieces(scene->map, (Point){i % side - radius, i / side - radius});
        bool shown = scene->visibility->shown[i];
        cells[i] = !live ? DEBUG_CELL_EMPTY : shown ? DEBUG_CELL_VISIBLE : DEBUG_CELL_LIVE;
    }
    PoolUse pool = mesh_pool_use(scene->pool);
    debug_overlay_update(&screen->debug, &(DebugStats){.width = screen->view->target.width,
                                                       .height = screen->view->target.height,
                                                       .seconds = frame->now,
                                                       .frame_ms = frame->last_frame_ms,
                                                       .place = scene_place(scene),
                                                       .heading = camera_heading(&scene->camera),
                                                       .cells_per_second = frame->cells_per_second,
                                                       .draw_calls = cost.draw_calls,
                                                       .pieces_drawn = cost.pieces,
                                                       .pool_live = pool.live,
                                                       .pool_capacity = pool.capacity,
                                                       .acquires = (uint64_t)pool.acquires,
                                                       .reuses = (uint64_t)pool.reuses,
                                                       .radius = radius,
                                                       .cells = cells});
    view_draw_panels(screen->view, &screen->debug.panel, 1);
}

void screen_draw(Screen *screen, const ScreenFrame *frame)
{
    FrameCost cost = {0};
    screen->panels_changing = false;
    if (screen->shows_automap) {
        AutomapView view = automap_view(screen, &frame->prompts, frame->now);
        screen->panels_changing = automap_update(screen->automap, &view);
        view_draw_panels(screen->view, automap_panels(screen->automap), AUTOMAP_PANEL_COUNT);
    } else {
        cost = view_draw(screen->view, &frame->lens);
    }
    view_draw_panels(screen->view, frame->menu, 1);
    draw_hud(screen, frame);
    if (screen->shows_debug) {
        draw_debug(screen, frame, cost);
    }
}

void screen_save_screenshot(Screen *screen, double now)
{
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    bool has_pictures = pictures && g_file_test(pictures, G_FILE_TEST_IS_DIR);
    g_autoptr(GDateTime) time = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(time, "dungeonwalk-%F-%H%M%S-%f.png");
    g_autofree char *path =
        g_build_filename(has_pictures ? pictures : g_get_home_dir(), name, NULL);
    GError *error = NULL;
    if (view_save_picture(screen->view, path, &error)) {
        hud_show_message(screen->hud, "Saved %s", path);
    } else {
        screen_report_error(screen, error, now);
    }
}
