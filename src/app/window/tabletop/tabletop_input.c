#include "app/window/tabletop/tabletop_input.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/tabletop/tabletop_requests.h"

static bool dashboard_is_covered(const Window *window)
{
    return menus_are_open(window->menus) || window->screen.picker;
}

static bool players_may_move(const Window *window)
{
    return !window->tabletop->players.are_held && !dashboard_is_covered(window) &&
           !master_is_blacked_out(window->playthrough->walk.game);
}

// 0 for an event that belongs to no window.
static Uint32 window_id_of(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_WINDOWEVENT:
        return event->window.windowID;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return event->key.windowID;
    case SDL_MOUSEMOTION:
        return event->motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.windowID;
    case SDL_MOUSEWHEEL:
        return event->wheel.windowID;
    case SDL_DROPFILE:
        return event->drop.windowID;
    default:
        return 0;
    }
}

static void handle_players_window(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN) {
        input_handle(window->tabletop->players.input, event, window->now);
    } else if (event->type == SDL_DROPFILE) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        tabletop_close_players(window);
    } else if (event->type == SDL_WINDOWEVENT) {
        screen_invalidate(&window->screen, window->now);
    }
}

static bool handle_dashboard_key(Window *window, SDL_Keysym key)
{
    Dashboard *dashboard = window->tabletop->dashboard;
    if (key.scancode == SDL_SCANCODE_ESCAPE) {
        return dashboard_cancel(dashboard);
    }
    Action action;
    bool is_bound = bindings_find(&window->settings.current.input.bindings, CONTEXT_WALK,
                                  (Control)key.scancode, &action);
    // The top row is digits on every layout, even where they need Shift.
    bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    SDL_Keycode symbol = is_digit ? '0' + ((int)key.scancode - SDL_SCANCODE_1 + 1) % 10 : key.sym;
    if ((is_bound && action <= ACTION_REDO) || !(is_digit || (symbol >= 'a' && symbol <= 'z'))) {
        return false;
    }
    DashboardView view = tabletop_dashboard_view(window);
    DashboardRequest request = {0};
    if (!dashboard_key(dashboard, &view, (char)symbol, &request)) {
        return is_bound && action == ACTION_MAP; // a miss must not change what the players see
    }
    tabletop_carry_out(window, request);
    return true;
}

static void move_pointer(Window *window, int x, int y)
{
    Tabletop *tabletop = window->tabletop;
    double ratio = display_pixel_ratio(window->display);
    tabletop->pointer_x = x * ratio;
    tabletop->pointer_y = y * ratio;
    tabletop->dashboard_active_time = window->now;
    DashboardView view = tabletop_dashboard_view(window);
    dashboard_move(tabletop->dashboard, &view, tabletop->pointer_x, tabletop->pointer_y);
}

static bool handle_dashboard_button(Window *window, const SDL_MouseButtonEvent *event)
{
    if (event->button != SDL_BUTTON_LEFT && event->button != SDL_BUTTON_RIGHT) {
        return false;
    }
    Tabletop *tabletop = window->tabletop;
    DashboardButton button =
        event->button == SDL_BUTTON_LEFT ? DASHBOARD_MAIN_BUTTON : DASHBOARD_MENU_BUTTON;
    move_pointer(window, event->x, event->y);
    DashboardView view = tabletop_dashboard_view(window);
    if (event->state == SDL_PRESSED) {
        dashboard_press(tabletop->dashboard, &view, button, tabletop->pointer_x,
                        tabletop->pointer_y);
    } else {
        tabletop_carry_out(window, dashboard_release(tabletop->dashboard, &view, button));
    }
    return true;
}

static bool handle_dashboard(Window *window, const SDL_Event *event)
{
    DashboardView view = tabletop_dashboard_view(window);
    switch (event->type) {
    case SDL_KEYDOWN:
        return event->key.repeat || handle_dashboard_key(window, event->key.keysym);
    case SDL_MOUSEMOTION:
        move_pointer(window, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return handle_dashboard_button(window, &event->button);
    case SDL_MOUSEWHEEL:
        dashboard_scroll(window->tabletop->dashboard, &view, event->wheel.y);
        return true;
    case SDL_DROPFILE:
        if (!tabletop_drop_picture(window, event->drop.file)) {
            return false;
        }
        SDL_free(event->drop.file);
        return true;
    default:
        return false;
    }
}

// A stick that only turns the camera makes no press, so any use of a pad takes control.
static void handle_pad(Window *window, const SDL_Event *event)
{
    if (input_handle(window->tabletop->players.input, event, window->now) &&
        players_may_move(window) && !window->controller.playback.script) {
        tabletop_give_control(window, true);
        frame_schedule_wake(&window->screen.schedule, window->now);
    }
}

bool tabletop_handle(Window *window, const SDL_Event *event)
{
    Tabletop *tabletop = window->tabletop;
    SDL_Window *players = tabletop->players.display.window;
    Uint32 id = window_id_of(event);
    if (event->type == SDL_KEYUP) {
        // The keyboard may have changed windows while the key was down.
        input_handle(tabletop->players.input, event, window->now);
        return false;
    }
    if (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED) {
        handle_pad(window, event);
        return event->type < SDL_CONTROLLERDEVICEADDED;
    }
    // The system would move a window from an unplugged monitor to the game master's, over the
    // dashboard.
    if (event->type == SDL_DISPLAYEVENT && event->display.event == SDL_DISPLAYEVENT_DISCONNECTED &&
        players && SDL_GetWindowFlags(players) & SDL_WINDOW_FULLSCREEN) {
        tabletop_close_players(window);
    }
    if (id != 0 && id != SDL_GetWindowID(window->display->window)) {
        if (players || event->type == SDL_DROPFILE) {
            handle_players_window(window, event);
        }
        return true;
    }
    if (event->type == SDL_WINDOWEVENT) {
        window->quitting |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        tabletop_invalidate_dashboard(tabletop, window->now);
    }
    return !dashboard_is_covered(window) && handle_dashboard(window, event);
}

bool tabletop_intercept(Window *window, const InputEvent *event)
{
    if (event->action == ACTION_HUD || event->action == ACTION_SEE_THROUGH) {
        screen_invalidate(&window->screen, window->now);
    }
    if (event->kind != INPUT_PRESS) {
        return event->kind == INPUT_CLICK || window->playthrough->obeys_players;
    }
    tabletop_give_control(window, false);
    if (event->action == ACTION_MAP || event->action == ACTION_ORBIT) {
        PlayersView view = event->action == ACTION_MAP ? PLAYERS_MAP : PLAYERS_ORBIT;
        tabletop_set_view(window,
                          window->tabletop->players.view == view ? PLAYERS_FIRST_PERSON : view);
        return true;
    }
    return event->action == ACTION_FREE_WALK;
}

static bool is_for_players(Action action)
{
    return action <= ACTION_RUN || action == ACTION_SEE_THROUGH || action == ACTION_ZOOM_IN ||
           action == ACTION_ZOOM_OUT;
}

void tabletop_dispatch_players(Window *window)
{
    Players *players = &window->tabletop->players;
    Controller *controller = &window->controller;
    input_set_context(players->input, controller_context(controller) & ~CONTEXT_PLAYBACK,
                      window->now);
    for (InputEvent event; input_next(players->input, window->now, &event);) {
        bool is_press = event.kind == INPUT_PRESS;
        if (is_press && event.action == ACTION_FULL_SCREEN && players->display.window) {
            display_toggle_full_screen(&players->display);
        }
        if (!players_may_move(window) || !is_for_players(event.action)) {
            continue;
        }
        if (is_press) {
            playback_stop(&controller->playback);
            tabletop_give_control(window, true);
        }
        if (window->playthrough->obeys_players) {
            controller_handle(controller, &event);
            screen_invalidate(&window->screen, window->now);
        }
    }
}
