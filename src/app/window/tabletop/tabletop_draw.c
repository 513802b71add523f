#include "app/window/tabletop/tabletop_draw.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/window_settings.h"
#include "platform/clock.h"

#define PREVIEW_SECONDS 0.1 // between redraws of the dashboard for its preview alone
#define ERROR_RISE 100      // in pixels of a 1280x720 window
#define DASHBOARD_IDLE_SECONDS 2.0
#define CLOSED_SIZE ((Size){640, 360}) // of the players' frame, while only the preview shows it

static bool shows_scene(const Window *window)
{
    return window->tabletop->players.view != PLAYERS_MAP &&
           !master_is_blacked_out(window->playthrough->walk.game);
}

Ambience tabletop_ambience(const Window *window)
{
    return (Ambience){.flames = window_lens(window).flicker > 0 && shows_scene(window) &&
                                window->tabletop->players.display.window,
                      .panels = window->screen.panels_changing};
}

bool tabletop_dashboard_is_idle(const Tabletop *tabletop, double now)
{
    return now - tabletop->dashboard_active_time > DASHBOARD_IDLE_SECONDS;
}

static bool players_are_due(const Window *window)
{
    return window->wants_screenshot ||
           frame_schedule_is_due(&window->screen.schedule, tabletop_ambience(window), window->now);
}

static bool dashboard_is_due(const Tabletop *tabletop, double now)
{
    return !(SDL_GetWindowFlags(tabletop->display->window) & SDL_WINDOW_MINIMIZED) &&
           (tabletop->dashboard_is_stale ||
            (tabletop->preview_is_stale &&
             now - tabletop->dashboard_drawn_time >= PREVIEW_SECONDS));
}

bool tabletop_needs_frame(const Window *window)
{
    return players_are_due(window) || dashboard_is_due(window->tabletop, window->now);
}

static HudView hud_view(const Window *window, const Prompts *prompts, Size size)
{
    return (HudView){.game = window->playthrough->walk.game,
                     .prompts = prompts,
                     .width = size.width,
                     .height = size.height,
                     .seconds = window->now};
}

// Returns whether a panel is still animating.
static bool compose_players(Window *window, Size size)
{
    Screen *screen = &window->screen;
    Players *players = &window->tabletop->players;
    Overlay *overlay = window->tabletop->overlay;
    const Game *game = window->playthrough->walk.game;
    if (master_is_blacked_out(game)) {
        render_target_blank(&screen->view->target);
        return false;
    }
    Lens lens = window_lens(window);
    lens.see_through |= input_is_held(players->input, ACTION_SEE_THROUGH);
    if (players->view == PLAYERS_MAP) {
        players_map_paint(&players->map, game, size);
        view_overlay_panels(overlay, size.height, &players->map.panel, 1);
    } else {
        screen_draw_scene(screen, &lens);
    }
    Prompts prompts = input_prompts(players->input);
    HudView view = hud_view(window, &prompts, size);
    view.heading = view_viewpoint(screen->view, &LENS_DEFAULT).heading;
    bool is_changing = hud_update(players->hud, &view);
    for (int i = 0; i < HUD_PANEL_COUNT; i++) {
        bool guides = i == HUD_COMPASS || i == HUD_MINIMAP;
        if (!guides || (screen->shows_hud && players->view != PLAYERS_MAP)) {
            view_overlay_panels(overlay, size.height, &hud_panels(players->hud)[i], 1);
        }
    }
    return is_changing;
}

static bool draw_players(Window *window, GError **error)
{
    Tabletop *tabletop = window->tabletop;
    Screen *screen = &window->screen;
    const Display *display = &tabletop->players.display;
    Size size = display->window ? display_pixels(display) : CLOSED_SIZE;
    screen->schedule.refresh_seconds =
        display_frame_seconds(display->window ? display : tabletop->display);
    // Flames alone are not worth a redraw of the dashboard.
    tabletop->preview_is_stale |= screen->schedule.is_stale || screen->panels_changing ||
                                  screen->schedule.drawn_kind == FRAME_KIND_MOVING;
    int scale = frame_schedule_begin(&screen->schedule, window->options.scale, window->now);
    RenderTarget *target = &screen->view->target;
    target->in_window = false;
    if (!view_resize(screen->view, size, error) || !render_target_set_scale(target, scale, error)) {
        return false;
    }
    screen->panels_changing = compose_players(window, size);
    if (window->wants_screenshot) {
        window->wants_screenshot = false;
        screen_save_screenshot(screen, window->now);
    }
    return true;
}

static void draw_preview(const Tabletop *tabletop, const Canvas *frame)
{
    Box box = dashboard_preview_box(tabletop->dashboard);
    double scale = MIN(box.width / frame->size.width, box.height / frame->size.height);
    Size size = {(int)lround(frame->size.width * scale), (int)lround(frame->size.height * scale)};
    overlay_copy_at(tabletop->overlay, frame, (int)(box.x + (box.width - size.width) / 2),
                    tabletop->target.height - (int)(box.y + (box.height + size.height) / 2), size);
}

static void draw_on_dashboard(const Tabletop *tabletop, const Panel *panels, int count)
{
    view_overlay_panels(tabletop->overlay, tabletop->target.height, panels, count);
}

// Only the players' swap waits for a refresh: two waits in a frame would halve the rate.
static bool begin_dashboard(Window *window, GError **error)
{
    Tabletop *tabletop = window->tabletop;
    display_make_current(tabletop->display, false);
    Size size = display_pixels(tabletop->display);
    if (!render_target_resize(&tabletop->target, size.width, size.height, false, error)) {
        return false;
    }
    render_target_blank(&tabletop->target);
    int count = 0;
    const Panel *panels = dashboard_panels(tabletop->dashboard, &count);
    draw_on_dashboard(tabletop, panels, count);
    draw_preview(tabletop, &window->screen.view->target.full);
    return true;
}

static bool draw_dashboard(Window *window, GError **error)
{
    Tabletop *tabletop = window->tabletop;
    Screen *screen = &window->screen;
    tabletop_update(window);
    tabletop->dashboard_is_stale = tabletop->preview_is_stale = false;
    tabletop->dashboard_drawn_time = window->now;
    if (!begin_dashboard(window, error)) {
        return false;
    }
    Size size = {tabletop->target.width, tabletop->target.height};
    Prompts prompts = input_prompts(window->input);
    if (screen->picker) {
        tabletop->dashboard_is_stale =
            picker_paint(screen->picker, screen->picker_panels, &prompts, size.width, size.height);
        draw_on_dashboard(tabletop, screen->picker_panels, PICKER_PANEL_COUNT);
        return true;
    }
    draw_on_dashboard(tabletop, menus_paint(window->menus, size.width, size.height), 1);
    HudView view = hud_view(window, &prompts, size);
    view.hidden = true;
    view.error = window->playthrough->problem ? window->playthrough->problem
                                              : theme_cache_problem(screen->view->theme_cache);
    hud_update(screen->hud, &view);
    // An error lasts until the map is mended, so it must leave the tools and the warnings clear.
    const Panel *problem = &hud_panels(screen->hud)[HUD_ERROR];
    int above_foot = (int)(ERROR_RISE * paint_scale(size.width, size.height));
    view_overlay_panels(tabletop->overlay, problem->y + problem->height + above_foot, problem, 1);
    return true;
}

bool tabletop_draw(Window *window, GError **error)
{
    Tabletop *tabletop = window->tabletop;
    tabletop->drew_players = players_are_due(window);
    if (tabletop->drew_players && !draw_players(window, error)) {
        return false;
    }
    tabletop->drew_dashboard = dashboard_is_due(tabletop, window->now);
    return !tabletop->drew_dashboard || draw_dashboard(window, error);
}

// A driver may drop a back buffer when the context leaves it, so each window is finished in one go.
double tabletop_present(const Window *window, double start)
{
    Tabletop *tabletop = window->tabletop;
    Display *players = &tabletop->players.display;
    bool shows_players = tabletop->drew_players && players->window;
    if (tabletop->drew_dashboard) {
        SDL_GL_SwapWindow(tabletop->display->window);
    }
    if (shows_players) {
        const Canvas *frame = &window->screen.view->target.full;
        display_show_second(players, tabletop->display);
        display_make_current(players, true);
        render_target_bind_output(&(RenderTarget){.in_window = true});
        overlay_copy(tabletop->overlay, frame, frame->size);
    }
    render_target_finish();
    double seconds = clock_seconds() - start;
    if (shows_players) {
        SDL_GL_SwapWindow(players->window);
    }
    return seconds;
}

void tabletop_draw_notice(Window *window, const Panel *notice)
{
    if (begin_dashboard(window, NULL)) {
        draw_on_dashboard(window->tabletop, notice, 1);
    }
}
