#include "app/window/tabletop/tabletop_requests.h"

#include "app/window/tabletop/tabletop.h"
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
        desk_say(window->table->desk, "No way leads there; put the party down instead",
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
        hud_show_message(window->screen.hud, "Saved %s", path);
    } else {
        window_report_error(window, error);
    }
}

void table_carry_out(Window *window, DeskRequest request)
{
    if (request.kind == DESK_NOTHING) {
        return;
    }
    Table *table = window->table;
    table_give_control(window, false);
    switch (request.kind) {
    case DESK_ACT:
        act(window, &request.action);
        break;
    case DESK_SEND_PARTY:
        send_party(window, request.action.spot.place);
        break;
    case DESK_UNDO:
    case DESK_REDO:
        playback_stop(&window->controller.playback);
        controller_command(&window->controller,
                           request.kind == DESK_UNDO ? COMMAND_UNDO : COMMAND_REDO,
                           step_tempo(window));
        break;
    case DESK_SET_VIEW:
        table_set_view(window, request.view);
        break;
    case DESK_HOLD_PADS:
        table->players.are_held = !table->players.are_held;
        break;
    case DESK_OPEN_PLAYERS:
        table_open_players(window);
        break;
    case DESK_PRINT:
        print_explored(window);
        break;
    case DESK_NOTHING:
        break;
    }
}

bool table_drop_picture(Window *window, const char *path)
{
    Table *table = window->table;
    display_find_pointer(window->display, &table->pointer_x, &table->pointer_y);
    DeskView view = table_desk_view(window);
    MasterAction action = {.kind = MASTER_ADD_TOKEN};
    if (!desk_cell_at(table->desk, &view, table->pointer_x, table->pointer_y, &action.spot.place)) {
        return false;
    }
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, NULL);
    Size pixels;
    if (!bytes || !image_measure(bytes, size, &pixels.width, &pixels.height)) {
        return false;
    }
    g_autoptr(GBytes) picture = g_bytes_new_take(g_steal_pointer(&bytes), size);
    g_autofree char *name = g_filename_display_basename(path);
    char *extension = strrchr(name, '.');
    if (extension && extension != name) {
        *extension = '\0';
    }
    action.picture = picture;
    action.name = name;
    table_carry_out(window, (DeskRequest){DESK_ACT, .action = action});
    return true;
}
