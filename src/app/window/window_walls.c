#include "app/window/window_walls.h"

#include <SDL.h>

#include "app/playthrough/wall_memory.h"
#include "app/window/window_ask.h"
#include "app/window/window_maps.h"

void window_change_walls(Window *window)
{
    GError *error = NULL;
    if (!window_ask_walls(window, &window->playthrough->options, WALLS_TO_CHANGE, NULL, &error)) {
        window_report_error(window, error);
    }
}

static bool load_with(Window *window, const char *walls, GError **error)
{
    Options options = window->question.options;
    options.load.walls = g_intern_string(walls);
    return window->question.purpose == WALLS_TO_OPEN
               ? window_begin_with_playback(window, &options, error)
               : window_reload_with_walls(window, options.load.walls,
                                          window->question.purpose == WALLS_TO_CHANGE, error);
}

// Stores the choice only once it has loaded, so that a bad one never replaces a good one.
static void walk(Window *window)
{
    Picker *picker = window->screen.picker;
    g_autofree char *walls = wall_choices_value(picker->choices);
    g_autoptr(GError) error = NULL;
    if (!load_with(window, walls, &error)) {
        window_ask_say_error(window, error);
        return;
    }
    Playthrough *playthrough = window->playthrough;
    g_autofree char *report =
        g_strdup_printf("%s: walking with %s", playthrough->path, picker->argument);
    error_report(report);
    if (wall_memory_store(playthrough->path, picker->choices, &error)) {
        playthrough->options.load.walls = NULL; // so that a reload checks that it still fits
    } else {
        g_prefix_error(&error, "cannot remember these walls: ");
        window_report_error(window, g_steal_pointer(&error));
    }
    window_set_picker(window, NULL);
}

static PickerRequest pass_event(Picker *picker, const InputEvent *event)
{
    if (event->kind == INPUT_PRESS) {
        return picker_press(picker, event->action, event->repeated);
    }
    if (event->kind == INPUT_CLICK) {
        return picker_click(picker, event->x, event->y);
    }
    if (event->kind == INPUT_POINT) {
        picker_point(picker, event->x, event->y);
    } else if (event->kind == INPUT_DRAG) {
        picker_drag(picker, event->x, event->y);
    } else if (event->kind == INPUT_SCROLL) {
        picker_scroll(picker, event->dy);
    }
    return PICKER_NOTHING;
}

void window_handle_picker(Window *window, const InputEvent *event)
{
    Picker *picker = window->screen.picker;
    PickerRequest request = pass_event(picker, event);
    if (!window->tabletop && (event->kind == INPUT_PRESS || event->kind == INPUT_CLICK)) {
        audio_play_menu_tick(window->audio);
    }
    if (request == PICKER_WALK) {
        walk(window);
    } else if (request == PICKER_CANCEL) {
        window_set_picker(window, NULL);
    } else if (request == PICKER_COPY) {
        bool copied = SDL_SetClipboardText(picker->argument) == 0;
        picker_say(picker, copied ? "Copied to the clipboard." : SDL_GetError(), !copied);
    }
}
