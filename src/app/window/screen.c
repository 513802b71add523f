#include "app/window/screen.h"

Screen screen_new(bool reveal)
{
    return (Screen){.hud = hud_new(reveal), .automap = automap_new(reveal), .shows_hud = true};
}

void screen_clear(Screen *screen)
{
    screen_debug_clear(&screen->debug);
    screen_set_picker(screen, NULL, 0);
    panel_clear(&screen->loading);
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

void screen_set_picker(Screen *screen, Picker *picker, double now)
{
    picker_free(screen->picker);
    screen->picker = picker;
    for (int i = 0; i < PICKER_PANEL_COUNT; i++) {
        panel_clear(&screen->picker_panels[i]);
    }
    screen_invalidate(screen, now);
}

void screen_report_error(Screen *screen, GError *error, double now)
{
    error_report(error->message);
    hud_show_message(screen->hud, "%s", error->message);
    screen_invalidate(screen, now);
    g_error_free(error);
}

static bool has_same_eye(const Viewpoint *a, const Viewpoint *b)
{
    return a->eye[0] == b->eye[0] && a->eye[1] == b->eye[1] && a->eye[2] == b->eye[2] &&
           a->heading == b->heading && a->pitch == b->pitch;
}

void screen_notice_motion(Screen *screen, const Lens *lens, bool is_steered, double now)
{
    if (screen_hides_scene(screen)) {
        if (screen->panels_changing) {
            screen_invalidate(screen, now);
        }
        return;
    }
    Viewpoint viewpoint = view_viewpoint(screen->view, lens);
    if (is_steered || scene_is_moving(screen->view->scene) ||
        !has_same_eye(&viewpoint, &screen->viewpoint)) {
        frame_schedule_move(&screen->schedule, now);
    }
    screen->viewpoint = viewpoint;
}

Ambience screen_ambience(const Screen *screen, const Lens *lens)
{
    bool shows_figures = screen->debug.page != DEBUG_PAGE_NONE; // they lag behind the last change
    return (Ambience){.flames = (lens->flicker > 0 && !screen_hides_scene(screen)) || shows_figures,
                      .panels = screen->panels_changing};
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

FrameCost screen_draw_scene(Screen *screen, const Lens *lens)
{
    return screen->schedule.drawn_kind == FRAME_KIND_RESTING ? view_draw_at_rest(screen->view, lens)
                                                             : view_draw(screen->view, lens);
}

void screen_draw(Screen *screen, const ScreenFrame *frame)
{
    FrameCost cost = {0};
    screen->panels_changing = false;
    if (screen->picker) {
        screen->panels_changing =
            picker_paint(screen->picker, screen->picker_panels, &frame->prompts,
                         screen->view->target.width, screen->view->target.height);
        view_draw_panels(screen->view, screen->picker_panels, PICKER_PANEL_COUNT);
        return;
    }
    if (screen->shows_automap) {
        AutomapView view = automap_view(screen, &frame->prompts, frame->now);
        screen->panels_changing = automap_update(screen->automap, &view);
        view_draw_panels(screen->view, automap_panels(screen->automap), AUTOMAP_PANEL_COUNT);
    } else {
        cost = screen_draw_scene(screen, &frame->lens);
    }
    view_draw_panels(screen->view, frame->menu, 1);
    draw_hud(screen, frame);
    screen_debug_draw(&screen->debug, screen->view,
                      &(DebugFrame){frame->now, frame->last_frame_ms, frame->cells_per_second,
                                    screen->schedule.drawn_percent, cost});
}

char *screen_output_path(const char *extension)
{
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    bool has_pictures = pictures && g_file_test(pictures, G_FILE_TEST_IS_DIR);
    g_autoptr(GDateTime) time = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(time, "dungeonwalk-%F-%H%M%S-%f");
    g_autofree char *file = g_strconcat(name, extension, NULL);
    return g_build_filename(has_pictures ? pictures : g_get_home_dir(), file, NULL);
}

void screen_save_screenshot(Screen *screen, double now)
{
    g_autofree char *path = screen_output_path(".png");
    GError *error = NULL;
    if (view_save_picture(screen->view, path, &error)) {
        hud_show_saved(screen->hud, path);
    } else {
        screen_report_error(screen, error, now);
    }
}
