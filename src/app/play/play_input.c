// Hands each event to the menu, the automap or the pilot, and does what they ask.
#include "app/play/play.h"

#include <SDL.h>

#include "game/travel.h"

#define LATE_STEP_SECONDS 0.7

AutomapView play_automap_view(const Play *play, const Prompts *prompts)
{
    Size pixels = display_pixels(play->display);
    return (AutomapView){prompts, pixels.width, pixels.height, play->now};
}

void play_open_automap(Play *play)
{
    Prompts prompts = input_prompts(play->input);
    AutomapView view = play_automap_view(play, &prompts);
    automap_open(play->automap, play->visit->walk.game, play->visit->logbook, &view);
    play->shows_automap = true;
}

// What works on every screen. False for any other action.
static bool act_anywhere(Play *play, Action action)
{
    if (action == ACTION_DEBUG) {
        play->shows_debug = !play->shows_debug;
    } else if (action == ACTION_FULL_SCREEN) {
        display_toggle_full_screen(play->display);
    } else if (action == ACTION_SCREENSHOT) {
        play->wants_screenshot = true;
    } else if (action == ACTION_MUTE) {
        play->settings.mute = !play->settings.mute;
        hud_say(play->hud, "%s", play->settings.mute ? "Sound off" : "Sound on");
        play_apply_settings(play);
    } else {
        return false;
    }
    return true;
}

static void handle_walking(Play *play, const InputEvent *event)
{
    pilot_handle(&play->pilot, event);
    if (event->kind != INPUT_PRESS) {
        return;
    }
    if (event->action == ACTION_MENU) {
        menus_open(play->menus, play_menu_walk(play));
    } else if (event->action == ACTION_MAP) {
        play_open_automap(play);
    } else if (event->action == ACTION_HUD) {
        play->shows_hud = !play->shows_hud;
    } else if (event->action == ACTION_FREE_WALK) {
        hud_say(play->hud, "%s",
                play->pilot.walks_freely ? "Walking freely" : "Walking on the grid");
    }
}

static void travel(Play *play, Place place)
{
    Script *route = travel_by_known_ways(play->visit->walk.game, place, play->options.reveal);
    if (route) {
        play->shows_automap = false;
        pilot_travel(&play->pilot, route);
    } else {
        automap_say(play->automap, "No known way leads there");
    }
}

static void grant_automap(Play *play, AutomapRequest request)
{
    if (request.wish == AUTOMAP_CLOSE) {
        play->shows_automap = false;
    } else if (request.wish == AUTOMAP_TRAVEL) {
        travel(play, request.place);
    } else if (request.wish == AUTOMAP_SET_NOTE) {
        logbook_set_note(play->visit->logbook, request.place, request.text);
    }
}

void play_keep_draft(Play *play)
{
    if (play->shows_automap && automap_is_typing(play->automap)) {
        grant_automap(play, automap_act(play->automap, ACTION_ACCEPT));
    }
}

static void handle_automap(Play *play, const InputEvent *event)
{
    Automap *automap = play->automap;
    if (event->kind == INPUT_PRESS && event->action == ACTION_MENU) {
        play->shows_automap = false;
    } else if (event->kind == INPUT_PRESS) {
        grant_automap(play, automap_act(automap, event->action));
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

static void open_from_menu(Play *play, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (play_open(play, path, &error)) {
        menus_close(play->menus);
    } else {
        menus_show_problem(play->menus, error->message);
    }
}

static void handle_menus(Play *play, const InputEvent *event)
{
    // One step too many at the finish must not move the choice from Next level to Restart.
    if (event->kind == INPUT_PRESS && event->action == ACTION_UP && play->finish.shown_time > 0 &&
        event->time < play->finish.shown_time + LATE_STEP_SECONDS) {
        return;
    }
    MenuRequest request = menus_handle(play->menus, event);
    Tempo tempo = {.seconds = play->settings.pace.step_seconds};
    if (event->kind == INPUT_PRESS || event->kind == INPUT_CLICK) {
        audio_play_menu_tick(play->audio);
    }
    switch (request.kind) {
    case MENU_SETTINGS_CHANGED:
        play_apply_settings(play);
        break;
    case MENU_OPEN:
        open_from_menu(play, request.path);
        break;
    case MENU_ACTION:
        if (!act_anywhere(play, request.action)) {
            handle_walking(play, &(InputEvent){INPUT_PRESS, event->time, .action = request.action});
            handle_walking(play,
                           &(InputEvent){INPUT_RELEASE, event->time, .action = request.action});
        }
        break;
    case MENU_GO_TO_LEVEL:
        playback_stop(&play->pilot.playback);
        visit_go_to_level(play->visit, request.level);
        play_show_visit(play);
        break;
    case MENU_NEXT_LEVEL:
    case MENU_RESTART:
        playback_stop(&play->pilot.playback);
        pilot_command(&play->pilot,
                      request.kind == MENU_RESTART ? COMMAND_RESTART : COMMAND_NEXT_LEVEL, tempo);
        break;
    case MENU_QUIT:
        play->quitting = true;
        break;
    case MENU_NOTHING:
    case MENU_RESUME:
        break;
    }
}

static void set_context(Play *play)
{
    InputContext context = pilot_context(&play->pilot);
    if (menus_are_open(play->menus)) {
        context = menus_context(play->menus);
    } else if (play->shows_automap) {
        context = automap_is_typing(play->automap) ? CONTEXT_TYPING : CONTEXT_MAP;
    }
    if (!(context & CONTEXT_WALK)) {
        pilot_halt(&play->pilot);
    }
    input_set_context(play->input, context, play->now);
    bool captures = context & CONTEXT_FREE_WALK;
    if (captures != (bool)SDL_GetRelativeMouseMode()) {
        SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
    }
    input_set_mouse_captured(play->input, captures);
}

void play_take_input(Play *play)
{
    InputEvent event;
    for (set_context(play); input_next(play->input, play->now, &event); set_context(play)) {
        play->active_time = play->now;
        if (event.kind == INPUT_PRESS && act_anywhere(play, event.action)) {
            continue;
        }
        if (menus_are_open(play->menus)) {
            handle_menus(play, &event);
        } else if (play->shows_automap) {
            handle_automap(play, &event);
        } else {
            handle_walking(play, &event);
        }
    }
}

static void drop_file(Play *play, char *path)
{
    GError *error = NULL;
    if (play_open(play, path, &error)) {
        menus_close(play->menus);
    } else {
        play_complain(play, error);
    }
    SDL_free(path);
}

void play_handle(Play *play, const SDL_Event *event, double now)
{
    play->now = now;
    if (input_handle(play->input, event, now) || event->type == SDL_WINDOWEVENT) {
        play->active_time = now;
    }
    if (event->type == SDL_QUIT) {
        play->quitting = true;
    } else if (event->type == SDL_DROPFILE) {
        drop_file(play, event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT &&
               play->shows_automap) {
        grant_automap(play, automap_release(play->automap));
    }
    play_take_input(play);
}
