// The main loop of the window, with frame pacing.
#include <SDL.h>

#include "app/cli/commands.h"
#include "app/window/window.h"
#include "platform/clock.h"
#include "platform/process.h"

#define IDLE_POLL_SECONDS 0.04

static bool run(Window *window, GError **error)
{
    double frame_ms = 0;
    if (!window_draw(window, frame_ms, error)) {
        return false;
    }
    SDL_ShowWindow(window->display->window);
    while (!window->quitting) {
        double now = clock_seconds();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            window_handle(window, &event, now);
        }
        window_update(window, now);
        if (window_is_idle(window)) {
            clock_sleep_until(now + IDLE_POLL_SECONDS);
            continue;
        }
        if (!window_draw(window, frame_ms, error)) {
            return false;
        }
        render_target_present(&window->screen.view->target);
        SDL_GL_SwapWindow(window->display->window);
        frame_ms = (clock_seconds() - now) * 1000;
        // Caps the frame rate on drivers without vsync. 90% of a frame, so it never delays those
        // with it.
        clock_sleep_until(now + 0.9 * display_frame_seconds(window->display));
    }
    return true;
}

// If the map is broken too, report that instead of the missing display.
static void prefer_map_error(const Options *options, GError **error)
{
    g_auto(Walk) walk = {0};
    GError *map_error = NULL;
    if (options->map && !walk_open(&walk, options, &map_error)) {
        g_clear_error(error);
        g_propagate_error(error, map_error);
    }
}

bool command_play(const Options *options, GError **error)
{
    g_auto(Display) display = {0};
    if (!display_open(&display, DISPLAY_WINDOW, options->size, error)) {
        prefer_map_error(options, error);
        return false;
    }
    g_autoptr(Window) window = window_new(&display, options, clock_seconds(), error);
    if (!window) {
        return false;
    }
    process_quit_on_hangup();
    bool ran = run(window, error);
    return window_finish(window, ran ? error : NULL) && ran;
}
