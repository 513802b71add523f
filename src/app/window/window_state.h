// The Window struct, shared by the files in this folder.
#pragma once

#include <SDL.h>

#include "app/cli/view_options.h"
#include "app/controller/controller.h"
#include "app/settings/settings_store.h"
#include "app/window/menus/menus.h"
#include "app/window/screen.h"
#include "app/window/tabletop/tabletop_state.h"
#include "audio/audio.h"

typedef enum WallsPurpose {
    WALLS_TO_OPEN,   // a map that is not in play
    WALLS_TO_RELOAD, // the map in play has been edited
    WALLS_TO_CHANGE, // the player wants other walls for the map in play
} WallsPurpose;

// What the open wall picker is for.
typedef struct WallsQuestion {
    Options options;
    WallsPurpose purpose;
    FileWatch *watch;
} WallsQuestion;

typedef struct Window {
    const Display *display;
    Options options; // radius, quality and scale hold the current values
    SettingsStore settings;
    Input *input;
    Audio *audio;
    Playthrough *playthrough;
    Controller controller;
    Menus *menus;
    Screen screen;
    Tabletop *tabletop; // NULL unless there is a game master
    WallsQuestion question;
    bool wants_screenshot;
    bool quitting;
    double now;
    double theme_poll_time;
    double result_time; // the result waits until then, so that the last push can be seen
} Window;

static inline void window_report_error(Window *window, GError *error)
{
    screen_report_error(&window->screen, error, window->now);
}

static inline MenuWalk window_menu_walk(const Window *window)
{
    return (MenuWalk){window->playthrough->walk.game, window->playthrough->logbook,
                      window->playthrough->path};
}

static inline void window_show_title(const Window *window)
{
    const char *name =
        window->screen.picker ? "What is wall?" : window->playthrough->walk.dungeon->title;
    g_autofree char *title = g_strconcat(window->options.gm ? "game master: " : "", name, NULL);
    display_set_title(window->display, title);
}

// NULL closes the picker.
static inline void window_set_picker(Window *window, Picker *picker)
{
    // The click that focuses the window should tick a wall, but not pull a lever.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, picker || window->tabletop ? "1" : "0");
    screen_set_picker(&window->screen, picker, window->now);
    window_show_title(window);
}

static inline void window_open_automap(Window *window)
{
    Prompts prompts = input_prompts(window->input);
    screen_open_automap(&window->screen, window->playthrough, &prompts, window->now);
}
