#include "app/window/tabletop/tabletop_requests.h"

#include "app/window/tabletop/tabletop.h"
#include "base/text.h"
#include "game/travel.h"
#include "platform/file.h"
#include "ui/print/sheet.h"

#define TRAVEL_SPEED 1.5

static Tempo step_tempo(const Window *window)
{
    return (Tempo){.seconds = window->settings.current.pace.step_seconds};
}

static void act(Window *window, const MasterAction *action)
{
    Controller *controller = &window->controller;
    Events events = {0};
    GError *error = NULL;
    if (!master_apply(controller_game(controller), action, &events, &error)) {
        window_report_error(window, error);
        return;
    }
    playback_stop(&controller->playback);
    scene_observe(controller->scene, &events, step_tempo(window));
    controller_notify(controller, &events);
}

// Every step is shown, so that the walk can stop at a warning.
static void send_party(Window *window, Place place)
{
    Controller *controller = &window->controller;
    const Game *game = controller_game(controller);
    Script *route = travel_by_known_ways(game, place, false);
    route = route ? route : travel_shortest(game, place, NULL);
    if (!route) {
        dashboard_say(window->tabletop->dashboard, "No way leads there; put the party down instead",
                      window->now);
        return;
    }
    playback_start(&controller->playback, route, TRAVEL_SPEED, controller_time(controller));
    controller->playback.is_travel = true;
}

static void print_explored(Window *window)
{
    Prompts prompts = input_prompts(window->input);
    g_autofree char *path = screen_output_path(".pdf");
    GError *error = NULL;
    if (sheet_write_handout(window->playthrough->walk.game, &prompts, path, &error)) {
        hud_show_saved(window->screen.hud, path);
    } else {
        window_report_error(window, error);
    }
}

void tabletop_carry_out(Window *window, DashboardRequest request)
{
    if (request.kind == DASHBOARD_NOTHING) {
        return;
    }
    Tabletop *tabletop = window->tabletop;
    tabletop_give_control(window, false);
    switch (request.kind) {
    case DASHBOARD_ACT:
        act(window, &request.action);
        break;
    case DASHBOARD_SEND_PARTY:
        send_party(window, request.action.spot.place);
        break;
    case DASHBOARD_UNDO:
    case DASHBOARD_REDO:
        playback_stop(&window->controller.playback);
        controller_command(&window->controller,
                           request.kind == DASHBOARD_UNDO ? COMMAND_UNDO : COMMAND_REDO,
                           step_tempo(window));
        break;
    case DASHBOARD_SET_VIEW:
        tabletop_set_view(window, request.view);
        break;
    case DASHBOARD_HOLD_PADS:
        tabletop->players.are_held = !tabletop->players.are_held;
        break;
    case DASHBOARD_OPEN_PLAYERS:
        tabletop_open_players(window);
        break;
    case DASHBOARD_PRINT:
        print_explored(window);
        break;
    case DASHBOARD_NOTHING:
        break;
    }
}

bool tabletop_drop_picture(Window *window, const char *path)
{
    Tabletop *tabletop = window->tabletop;
    display_find_pointer(window->display, &tabletop->pointer_x, &tabletop->pointer_y);
    DashboardView view = tabletop_dashboard_view(window);
    MasterAction action = {.kind = MASTER_ADD_TOKEN};
    if (!dashboard_cell_at(tabletop->dashboard, &view, tabletop->pointer_x, tabletop->pointer_y,
                           &action.spot.place)) {
        return false;
    }
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, NULL);
    Size pixels;
    if (!bytes || !image_measure(bytes, size, &pixels.width, &pixels.height)) {
        return false;
    }
    g_autoptr(GBytes) picture = g_bytes_new_take(g_steal_pointer(&bytes), size);
    g_autofree char *name = text_file_stem(path);
    action.picture = picture;
    action.name = name;
    tabletop_carry_out(window, (DashboardRequest){DASHBOARD_ACT, .action = action});
    return true;
}
