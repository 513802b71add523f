#include "app/window/tabletop/tabletop.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/known_level.h"

DashboardView tabletop_dashboard_view(const Window *window)
{
    const Players *players = &window->tabletop->players;
    Size size = display_pixels(window->display);
    return (DashboardView){.game = window->playthrough->walk.game,
                           .logbook = window->playthrough->logbook,
                           .size = size,
                           .scale = (float)paint_scale(size.width, size.height),
                           .players_view = players->view,
                           .pads_held = players->are_held,
                           .has_players_window = players->display.window != NULL,
                           .now = window->now};
}

void tabletop_open_players(Window *window)
{
    Display *display = &window->tabletop->players.display;
    GError *error = NULL;
    if (display->window) {
        SDL_RaiseWindow(display->window);
    } else if (display_open_second(display, window->display, window->options.size, &error)) {
        display_set_title(display, "players"); // even the map's name may give something away
        screen_invalidate(&window->screen, window->now);
    } else {
        window_report_error(window, error);
    }
}

void tabletop_close_players(Window *window)
{
    display_close_second(&window->tabletop->players.display, window->display);
    screen_invalidate(&window->screen, window->now);
}

void tabletop_set_view(Window *window, PlayersView view)
{
    window->tabletop->players.view = view;
    Scene *scene = window->screen.view->scene;
    scene_set_camera(scene, view == PLAYERS_ORBIT ? CAMERA_ORBIT : CAMERA_FIRST);
    ease_pin(&scene->camera.pitch, 0);
    screen_invalidate(&window->screen, window->now);
}

void tabletop_give_control(Window *window, bool to_players)
{
    if (window->playthrough->obeys_players != to_players) {
        controller_stop_moving(&window->controller);
    }
    window->playthrough->obeys_players = to_players;
    window->controller.input = to_players ? window->tabletop->players.input : window->input;
}

bool tabletop_start(Window *window, GError **error)
{
    View *view = window->screen.view;
    Overlay *overlay = overlay_new(view->shader_folder, error);
    if (!overlay) {
        return false;
    }
    window->tabletop = g_new(Tabletop, 1);
    *window->tabletop = (Tabletop){.display = window->display,
                                   .players = {.input = input_new(&window->settings.current.input),
                                               .hud = hud_new(false),
                                               .view = view->scene->camera_kind == CAMERA_ORBIT
                                                           ? PLAYERS_ORBIT
                                                           : PLAYERS_FIRST_PERSON},
                                   .dashboard = dashboard_new(),
                                   .overlay = overlay,
                                   .target.in_window = window->display->kind == DISPLAY_WINDOW};
    // The click that brings the dashboard forward should also do its work.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    controller_set_free(&window->controller, false); // it would capture the dashboard's mouse
    tabletop_open_players(window);
    tabletop_reset(window);
    return true;
}

void tabletop_stop(Window *window)
{
    Tabletop *tabletop = window->tabletop;
    if (!tabletop) {
        return;
    }
    tabletop_give_control(window, false);
    display_close_second(&tabletop->players.display, window->display);
    input_free(tabletop->players.input);
    hud_free(tabletop->players.hud);
    players_map_clear(&tabletop->players.map);
    dashboard_free(tabletop->dashboard);
    overlay_free(tabletop->overlay);
    render_target_clear(&tabletop->target);
    window->screen.view->target.in_window = tabletop->target.in_window;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
    g_free(g_steal_pointer(&window->tabletop));
}

void tabletop_reset(Window *window)
{
    Tabletop *tabletop = window->tabletop;
    DashboardView view = tabletop_dashboard_view(window);
    tabletop_give_control(window, false);
    dashboard_reset(tabletop->dashboard, &view);
    hud_reset(tabletop->players.hud);
    players_map_clear(&tabletop->players.map);
    tabletop->warning_count = master_warnings(view.game, tabletop->warnings);
    tabletop_invalidate_dashboard(tabletop, window->now);
}

// Returns whether there is one that the game master has not been given yet.
static bool renew_warnings(Tabletop *tabletop, const Game *game)
{
    MasterWarning warnings[MASTER_MAX_WARNINGS];
    int count = master_warnings(game, warnings);
    int known = 0;
    for (int i = 0; i < count; i++) {
        for (int old = 0; old < tabletop->warning_count; old++) {
            if (place_equal(warnings[i].spot.place, tabletop->warnings[old].spot.place)) {
                known++;
                break;
            }
        }
    }
    memcpy(tabletop->warnings, warnings, (size_t)count * sizeof *warnings);
    tabletop->warning_count = count;
    return known < count;
}

// A mechanism is released once the players have explored its cell, unless it is hidden or a secret.
static bool players_know(const Game *game, MechanismEvent event)
{
    Spot spot = event.gate ? event.gate->spot : event.trigger->spot;
    bool is_explored = game_marks(game, spot.place) & MARK_EXPLORED;
    if (event.trigger || event.gate->kind != GATE_DOOR) {
        return is_explored && !(event.trigger && event.trigger->hidden);
    }
    KnownLevel known = known_level(game, spot.place.level, false);
    if (!spot.on_side) {
        return is_explored && known_cell(&known, spot.place.at).door != SIDE_OPEN;
    }
    is_explored |= game_marks(game, spot_far_side(game->dungeon, spot).place) & MARK_EXPLORED;
    return is_explored && known_side(&known, spot.place.at, spot.side) != SIDE_WALL;
}

void tabletop_observe(Window *window, const Events *events)
{
    Tabletop *tabletop = window->tabletop;
    const Game *game = window->playthrough->walk.game;
    window->playthrough->finish.pending = false; // the evening goes on, with no page of results
    if (renew_warnings(tabletop, game) && window->controller.playback.is_travel) {
        playback_stop(&window->controller.playback);
    }
    bool is_partys = events->command <= COMMAND_USE;
    bool is_masters = events->command == COMMAND_OF_MASTER;
    if (!is_partys && !is_masters) {
        hud_observe(window->screen.hud, game, events); // such as "Nothing to undo"
    }
    if (events->jumped || master_is_blacked_out(game)) {
        g_free(hud_take_message(tabletop->players.hud));
        return;
    }
    Events released = *events;
    released.mechanism_count = 0;
    for (int i = 0; i < events->mechanism_count; i++) {
        if (players_know(game, events->mechanisms[i])) {
            released.mechanisms[released.mechanism_count++] = events->mechanisms[i];
        }
    }
    if (is_partys) {
        hud_observe(tabletop->players.hud, game, &released);
    }
    audio_play_events(window->audio, game, &released);
    if (events->blocked) {
        input_rumble(window->controller.input, 0.3F, 0.08F);
    }
}

void tabletop_update(Window *window)
{
    Tabletop *tabletop = window->tabletop;
    g_autofree char *message = hud_take_message(window->screen.hud);
    if (message) {
        dashboard_say(tabletop->dashboard, message, window->now);
    }
    DashboardView view = tabletop_dashboard_view(window);
    if (dashboard_update(tabletop->dashboard, &view)) {
        tabletop_invalidate_dashboard(tabletop, window->now);
    }
}
