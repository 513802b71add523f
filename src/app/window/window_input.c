#include "app/window/window_input.h"

#include <SDL.h>

#include "app/window/tabletop/tabletop_input.h"
#include "app/window/tabletop/tabletop_switch.h"
#include "app/window/window_click.h"
#include "app/window/window_export.h"
#include "app/window/window_maps.h"
#include "app/window/window_settings.h"
#include "app/window/window_walls.h"
#include "game/travel.h"

#define LATE_STEP_SECONDS 0.7

// Handles the actions that work on every screen. Returns false for any other.
static bool handle_global_action(Window *window, Action action)
{
    if (action == ACTION_DEBUG && !window->tabletop) {
        window->screen.debug.page = (window->screen.debug.page + 1) % DEBUG_PAGE_COUNT;
    } else if (action == ACTION_FULL_SCREEN) {
        display_toggle_full_screen(window->display);
    } else if (action == ACTION_SCREENSHOT) {
        window->wants_screenshot = true;
    } else if (action == ACTION_MUTE) {
        Settings before = window->settings.current;
        window->settings.current.mute = !before.mute;
        hud_show_message(window->screen.hud, "%s",
                         window->settings.current.mute ? "Sound off" : "Sound on");
        window_apply_settings(window, &before);
    } else {
        return false;
    }
    return true;
}

static void handle_walking(Window *window, const InputEvent *event)
{
    if (window->tabletop && tabletop_intercept(window, event)) {
        return;
    }
    controller_handle(&window->controller, event);
    if (event->kind == INPUT_CLICK) {
        window_click(window, event->x, event->y);
    }
    if (event->kind != INPUT_PRESS) {
        return;
    }
    if (event->action == ACTION_MENU) {
        menus_open(window->menus, window_menu_walk(window));
    } else if (event->action == ACTION_MAP) {
        window_open_automap(window);
    } else if (event->action == ACTION_HUD) {
        window->screen.shows_hud = !window->screen.shows_hud;
    } else if (event->action == ACTION_FREE_WALK) {
        hud_show_message(window->screen.hud, "%s",
                         window->controller.walks_freely ? "Walking freely"
                                                         : "Walking on the grid");
    }
}

static void travel(Window *window, Place place)
{
    Script *route =
        travel_by_known_ways(window->playthrough->walk.game, place, window->options.reveal);
    if (route) {
        window->screen.shows_automap = false;
        controller_travel(&window->controller, route);
    } else {
        automap_say(window->screen.automap, "No known way leads there");
    }
}

static void handle_automap_request(Window *window, AutomapRequest request)
{
    if (request.kind == AUTOMAP_CLOSE) {
        window->screen.shows_automap = false;
    } else if (request.kind == AUTOMAP_TRAVEL) {
        travel(window, request.place);
    } else if (request.kind == AUTOMAP_SET_NOTE) {
        logbook_set_note(window->playthrough->logbook, request.place, request.text);
    }
}

static void handle_automap(Window *window, const InputEvent *event)
{
    Automap *automap = window->screen.automap;
    if (event->kind == INPUT_PRESS && event->action == ACTION_MENU) {
        window->screen.shows_automap = false;
    } else if (event->kind == INPUT_PRESS) {
        handle_automap_request(window, automap_act(automap, event->action));
    } else if (event->kind == INPUT_CLICK) {
        automap_press(automap, event->x, event->y);
    } else if (event->kind == INPUT_POINT || event->kind == INPUT_DRAG) {
        automap_move(automap, event->x, event->y);
    } else if (event->kind == INPUT_TEXT) {
        automap_type(automap, event->text);
    } else if (event->kind == INPUT_COMPOSITION) {
        automap_compose(automap, event->text);
    } else if (event->kind == INPUT_ERASE) {
        automap_backspace(automap);
    }
}

static void open_from_menu(Window *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (window_open(window, path, &error)) {
        menus_close(window->menus);
    } else {
        menus_show_problem(window->menus, error->message);
    }
}

static void handle_menus(Window *window, const InputEvent *event)
{
    // Ignore a late "forward" press just after finishing, which would move the selection from Next
    // level to Restart.
    if (event->kind == INPUT_PRESS && event->action == ACTION_UP &&
        window->playthrough->finish.shown_time > 0 &&
        event->time < window->playthrough->finish.shown_time + LATE_STEP_SECONDS) {
        return;
    }
    Settings before = window->settings.current;
    MenuRequest request = menus_handle(window->menus, event);
    Tempo tempo = {.seconds = window->settings.current.pace.step_seconds};
    if (!window->tabletop && (event->kind == INPUT_PRESS || event->kind == INPUT_CLICK)) {
        audio_play_menu_tick(window->audio);
    }
    switch (request.kind) {
    case MENU_SETTINGS_CHANGED:
        window_apply_settings(window, &before);
        screen_invalidate(&window->screen, window->now);
        break;
    case MENU_COMMAND:
        controller_command(&window->controller, request.command, tempo);
        break;
    case MENU_OPEN:
        open_from_menu(window, request.path);
        break;
    case MENU_ACTION:
        if (!handle_global_action(window, request.action)) {
            handle_walking(window,
                           &(InputEvent){INPUT_PRESS, event->time, .action = request.action});
            handle_walking(window,
                           &(InputEvent){INPUT_RELEASE, event->time, .action = request.action});
        }
        break;
    case MENU_GO_TO_LEVEL:
        playback_stop(&window->controller.playback);
        playthrough_go_to_level(window->playthrough, request.level);
        window_show_playthrough(window);
        break;
    case MENU_NEXT_LEVEL:
    case MENU_RESTART:
        playback_stop(&window->controller.playback);
        controller_command(&window->controller,
                           request.kind == MENU_RESTART ? COMMAND_RESTART : COMMAND_NEXT_LEVEL,
                           tempo);
        break;
    case MENU_CHOOSE_WALLS:
        window_change_walls(window);
        break;
    case MENU_SWITCH_TABLETOP:
        tabletop_switch(window);
        break;
    case MENU_EXPORT_GLTF:
        window_export_gltf(window);
        break;
    case MENU_EXPORT_UVTT:
        window_export_uvtt(window);
        break;
    case MENU_QUIT:
        window->quitting = true;
        break;
    case MENU_NOTHING:
    case MENU_RESUME:
        break;
    }
}

static void set_context(Window *window)
{
    InputContext context = controller_context(&window->controller);
    if (window->screen.picker) {
        context = CONTEXT_MENU | CONTEXT_MAP;
    } else if (menus_are_open(window->menus)) {
        context = menus_context(window->menus);
    } else if (window->screen.shows_automap) {
        context = automap_is_typing(window->screen.automap) ? CONTEXT_TYPING : CONTEXT_MAP;
    }
    if (!(context & CONTEXT_WALK)) {
        controller_stop_moving(&window->controller);
    }
    input_set_context(window->input, context, window->now);
    bool captures = context & CONTEXT_FREE_WALK;
    if (captures != (bool)SDL_GetRelativeMouseMode()) {
        SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
    }
    input_set_mouse_captured(window->input, captures);
}

void window_dispatch_input(Window *window)
{
    InputEvent event;
    for (set_context(window); input_next(window->input, window->now, &event); set_context(window)) {
        if (window->tabletop) {
            tabletop_invalidate_dashboard(window->tabletop, window->now);
        } else if (event.kind != INPUT_POINT || menus_are_open(window->menus) ||
                   screen_hides_scene(&window->screen)) {
            screen_invalidate(&window->screen, window->now);
        }
        if (event.kind == INPUT_PRESS && handle_global_action(window, event.action)) {
            continue;
        }
        if (window->screen.picker) {
            window_handle_picker(window, &event);
        } else if (menus_are_open(window->menus)) {
            handle_menus(window, &event);
        } else if (window->screen.shows_automap) {
            handle_automap(window, &event);
        } else {
            handle_walking(window, &event);
        }
    }
    if (window->tabletop) {
        tabletop_dispatch_players(window);
    }
}

static void drop_file(Window *window, char *path)
{
    GError *error = NULL;
    if (window_open(window, path, &error)) {
        menus_close(window->menus);
    } else {
        if (window->screen.picker) {
            picker_say(window->screen.picker, error->message, true);
        }
        window_report_error(window, error);
    }
    SDL_free(path);
}

void window_handle(Window *window, const SDL_Event *event, double now)
{
    window->now = now;
    if (window->tabletop && tabletop_handle(window, event)) {
        window_dispatch_input(window);
        return;
    }
    bool is_input = input_handle(window->input, event, now);
    if (event->type == SDL_MOUSEMOTION || window->tabletop) {
        frame_schedule_wake(&window->screen.schedule, now);
    } else if (is_input || event->type == SDL_WINDOWEVENT) {
        screen_invalidate(&window->screen, now);
    }
    if (event->type == SDL_QUIT) {
        window->quitting = true;
    } else if (event->type == SDL_DROPFILE) {
        drop_file(window, event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT &&
               window->screen.shows_automap && !window->screen.picker) {
        handle_automap_request(window, automap_release(window->screen.automap));
    }
    window_dispatch_input(window);
}
