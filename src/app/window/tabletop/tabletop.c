#include "app/window/tabletop/tabletop.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/known_level.h"

DeskView table_desk_view(const Window *window)
{
    const Players *players = &window->table->players;
    Size size = display_pixels(window->display);
    return (DeskView){.game = window->playthrough->walk.game,
                      .logbook = window->playthrough->logbook,
                      .size = size,
                      .scale = (float)paint_scale(size.width, size.height),
                      .players_view = players->view,
                      .pads_held = players->are_held,
                      .has_players_window = players->display.window != NULL,
                      .now = window->now};
}

void table_open_players(Window *window)
{
    Display *display = &window->table->players.display;
    GError *error = NULL;
    if (display->window) {
        SDL_RaiseWindow(display->window);
    } else if (display_open_second(display, window->display, &error)) {
        display_set_title(display, "players"); // even the map's name may give something away
        screen_invalidate(&window->screen, window->now);
    } else {
        window_report_error(window, error);
    }
}

void table_close_players(Window *window)
{
    display_close_second(&window->table->players.display, window->display);
    screen_invalidate(&window->screen, window->now);
}

void table_set_view(Window *window, PlayersView view)
{
    window->table->players.view = view;
    Scene *scene = window->screen.view->scene;
    scene_set_camera(scene, view == PLAYERS_ORBIT ? CAMERA_ORBIT : CAMERA_FIRST);
    ease_pin(&scene->camera.pitch, 0);
    screen_invalidate(&window->screen, window->now);
}

void table_give_control(Window *window, bool to_players)
{
    if (window->playthrough->obeys_players != to_players) {
        controller_stop_moving(&window->controller);
    }
    window->playthrough->obeys_players = to_players;
    window->controller.input = to_players ? window->table->players.input : window->input;
}

bool table_start(Window *window, GError **error)
{
    View *view = window->screen.view;
    Overlay *overlay = overlay_new(view->shader_folder, error);
    if (!overlay) {
        return false;
    }
    window->table = g_new(Table, 1);
    *window->table = (Table){.display = window->display,
                             .players = {.input = input_new(&window->settings.current.input),
                                         .hud = hud_new(false),
                                         .view = view->scene->camera_kind == CAMERA_ORBIT
                                                     ? PLAYERS_ORBIT
                                                     : PLAYERS_FIRST_PERSON},
                             .desk = desk_new(),
                             .overlay = overlay,
                             .target.in_window = window->display->kind == DISPLAY_WINDOW};
    // The click that brings the desk forward should also do its work.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    controller_set_free(&window->controller, false); // it would capture the desk's mouse
    table_open_players(window);
    table_reset(window);
    return true;
}

void table_stop(Window *window)
{
    Table *table = window->table;
    if (!table) {
        return;
    }
    table_give_control(window, false);
    display_close_second(&table->players.display, window->display);
    input_free(table->players.input);
    hud_free(table->players.hud);
    players_map_clear(&table->players.map);
    desk_free(table->desk);
    overlay_free(table->overlay);
    render_target_clear(&table->target);
    window->screen.view->target.in_window = table->target.in_window;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
    g_free(g_steal_pointer(&window->table));
}

void table_reset(Window *window)
{
    Table *table = window->table;
    DeskView view = table_desk_view(window);
    table_give_control(window, false);
    desk_reset(table->desk, &view);
    hud_reset(table->players.hud);
    players_map_clear(&table->players.map);
    table->warning_count = master_warnings(view.game, table->warnings);
    table_invalidate_desk(table, window->now);
}

// Returns whether there is one that the game master has not been given yet.
static bool renew_warnings(Table *table, const Game *game)
{
    MasterWarning warnings[MASTER_MAX_WARNINGS];
    int count = master_warnings(game, warnings);
    int known = 0;
    for (int i = 0; i < count; i++) {
        for (int old = 0; old < table->warning_count; old++) {
            if (place_equal(warnings[i].spot.place, table->warnings[old].spot.place)) {
                known++;
                break;
            }
        }
    }
    memcpy(table->warnings, warnings, (size_t)count * sizeof *warnings);
    table->warning_count = count;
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

void table_observe(Window *window, const Events *events)
{
    Table *table = window->table;
    const Game *game = window->playthrough->walk.game;
    window->playthrough->finish.pending = false; // the evening goes on, with no page of results
    if (renew_warnings(table, game) && window->controller.playback.is_travel) {
        playback_stop(&window->controller.playback);
    }
    bool is_partys = events->command <= COMMAND_USE;
    bool is_masters = events->command == COMMAND_OF_MASTER;
    if (!is_partys && !is_masters) {
        hud_observe(window->screen.hud, game, events); // such as "Nothing to undo"
    }
    if (events->jumped || master_is_blacked_out(game)) {
        g_free(hud_take_message(table->players.hud));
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
        hud_observe(table->players.hud, game, &released);
    }
    audio_play_events(window->audio, game, &released);
    if (events->blocked) {
        input_rumble(window->controller.input, 0.3F, 0.08F);
    }
}

void table_update(Window *window)
{
    Table *table = window->table;
    g_autofree char *message = hud_take_message(window->screen.hud);
    if (message) {
        desk_say(table->desk, message, window->now);
    }
    DeskView view = table_desk_view(window);
    if (desk_update(table->desk, &view)) {
        table_invalidate_desk(table, window->now);
    }
}
