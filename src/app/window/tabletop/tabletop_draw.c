#include "app/window/tabletop/tabletop_draw.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/window_settings.h"
#include "platform/clock.h"

#define PREVIEW_SECONDS 0.1 // between redraws of the desk for its preview alone
#define ERROR_RISE 100      // in pixels of a 1280x720 window
#define DESK_IDLE_SECONDS 2.0
#define CLOSED_SIZE ((Size){640, 360}) // of the players' frame, while only the preview shows it

static bool shows_scene(const Window *window)
{
    return window->table->players.view != PLAYERS_MAP &&
           !master_is_blacked_out(window->playthrough->walk.game);
}

Ambience table_ambience(const Window *window)
{
    return (Ambience){.flames = window_lens(window).flicker > 0 && shows_scene(window) &&
                                window->table->players.display.window,
                      .panels = window->screen.panels_changing};
}

bool table_desk_is_idle(const Table *table, double now)
{
    return now - table->desk_active_time > DESK_IDLE_SECONDS;
}

static bool players_are_due(const Window *window)
{
    return window->wants_screenshot ||
           frame_schedule_is_due(&window->screen.schedule, table_ambience(window), window->now);
}

static bool desk_is_due(const Table *table, double now)
{
    return !(SDL_GetWindowFlags(table->display->window) & SDL_WINDOW_MINIMIZED) &&
           (table->desk_is_stale ||
            (table->preview_is_stale && now - table->desk_drawn_time >= PREVIEW_SECONDS));
}

bool table_needs_frame(const Window *window)
{
    return players_are_due(window) || desk_is_due(window->table, window->now);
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
    Players *players = &window->table->players;
    Overlay *overlay = window->table->overlay;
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
    Table *table = window->table;
    Screen *screen = &window->screen;
    const Display *display = &table->players.display;
    Size size = display->window ? display_pixels(display) : CLOSED_SIZE;
    screen->schedule.refresh_seconds =
        display_frame_seconds(display->window ? display : table->display);
    // Flames alone are not worth a redraw of the desk.
    table->preview_is_stale |= screen->schedule.is_stale || screen->panels_changing ||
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

static void draw_preview(const Table *table, const Canvas *frame)
{
    Box box = desk_preview_box(table->desk);
    double scale = MIN(box.width / frame->size.width, box.height / frame->size.height);
    Size size = {(int)lround(frame->size.width * scale), (int)lround(frame->size.height * scale)};
    overlay_copy_at(table->overlay, frame, (int)(box.x + (box.width - size.width) / 2),
                    table->target.height - (int)(box.y + (box.height + size.height) / 2), size);
}

static void draw_on_desk(const Table *table, const Panel *panels, int count)
{
    view_overlay_panels(table->overlay, table->target.height, panels, count);
}

// Only the players' swap waits for a refresh: two waits in a frame would halve the rate.
static bool begin_desk(Window *window, GError **error)
{
    Table *table = window->table;
    display_make_current(table->display, false);
    Size size = display_pixels(table->display);
    if (!render_target_resize(&table->target, size.width, size.height, false, error)) {
        return false;
    }
    render_target_blank(&table->target);
    int count = 0;
    const Panel *panels = desk_panels(table->desk, &count);
    draw_on_desk(table, panels, count);
    draw_preview(table, &window->screen.view->target.full);
    return true;
}

static bool draw_desk(Window *window, GError **error)
{
    Table *table = window->table;
    Screen *screen = &window->screen;
    table_update(window);
    table->desk_is_stale = table->preview_is_stale = false;
    table->desk_drawn_time = window->now;
    if (!begin_desk(window, error)) {
        return false;
    }
    Size size = {table->target.width, table->target.height};
    Prompts prompts = input_prompts(window->input);
    if (screen->picker) {
        table->desk_is_stale =
            picker_paint(screen->picker, screen->picker_panels, &prompts, size.width, size.height);
        draw_on_desk(table, screen->picker_panels, PICKER_PANEL_COUNT);
        return true;
    }
    draw_on_desk(table, menus_paint(window->menus, size.width, size.height), 1);
    HudView view = hud_view(window, &prompts, size);
    view.hidden = true;
    view.error = window->playthrough->problem ? window->playthrough->problem
                                              : theme_cache_problem(screen->view->theme_cache);
    hud_update(screen->hud, &view);
    // An error lasts until the map is mended, so it must leave the tools and the warnings clear.
    const Panel *problem = &hud_panels(screen->hud)[HUD_ERROR];
    int above_foot = (int)(ERROR_RISE * paint_scale(size.width, size.height));
    view_overlay_panels(table->overlay, problem->y + problem->height + above_foot, problem, 1);
    return true;
}

bool table_draw(Window *window, GError **error)
{
    Table *table = window->table;
    table->drew_players = players_are_due(window);
    if (table->drew_players && !draw_players(window, error)) {
        return false;
    }
    table->drew_desk = desk_is_due(table, window->now);
    return !table->drew_desk || draw_desk(window, error);
}

// A driver may drop a back buffer when the context leaves it, so each window is finished in one go.
double table_present(const Window *window, double start)
{
    const Table *table = window->table;
    const Display *players = &table->players.display;
    bool shows_players = table->drew_players && players->window;
    if (table->drew_desk) {
        SDL_GL_SwapWindow(table->display->window);
    }
    if (shows_players) {
        const Canvas *frame = &window->screen.view->target.full;
        SDL_ShowWindow(players->window);
        display_make_current(players, true);
        render_target_bind_output(&(RenderTarget){.in_window = true});
        overlay_copy(table->overlay, frame, frame->size);
    }
    render_target_finish();
    double seconds = clock_seconds() - start;
    if (shows_players) {
        SDL_GL_SwapWindow(players->window);
    }
    return seconds;
}

void table_draw_notice(Window *window, const Panel *notice)
{
    if (begin_desk(window, NULL)) {
        draw_on_desk(window->table, notice, 1);
    }
}
