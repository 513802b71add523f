// The main loop of the window, with frame pacing.
#include <SDL.h>

#include "app/cli/commands.h"
#include "app/window/tabletop/tabletop_draw.h"
#include "app/window/window.h"
#include "platform/clock.h"
#include "platform/process.h"

// Returns how long the frame took, without any wait for the screen.
static double present(const Window *window, double start)
{
    if (window->tabletop) {
        return tabletop_present(window, start);
    }
    if (!window->screen.schedule.has_vsync) {
        SDL_GL_SwapWindow(window->display->window);
        render_target_finish();
        return clock_seconds() - start;
    }
    render_target_finish();
    double seconds = clock_seconds() - start;
    SDL_GL_SwapWindow(window->display->window);
    return seconds;
}

static bool run(Window *window, GError **error)
{
    FrameSchedule *schedule = &window->screen.schedule;
    double frame_seconds = 0;
    if (!window_draw(window, 0, error)) {
        return false;
    }
    SDL_ShowWindow(window->display->window);
    present(window, 0);
    view_warm_up(window->screen.view);
    screen_invalidate(&window->screen, clock_seconds());
    while (!window->quitting) {
        double now = clock_seconds();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            window_handle(window, &event, now);
        }
        window_update(window, now);
        if (window_needs_frame(window)) {
            if (!window_draw(window, frame_seconds * 1000, error)) {
                return false;
            }
            frame_seconds = present(window, now);
            if (!window->tabletop || window->tabletop->drew_players) {
                frame_schedule_end(schedule, frame_seconds);
            }
        }
        clock_sleep_until(
            frame_schedule_next_tick(schedule, window_is_idle(window), clock_seconds()));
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
    if (options->gm && options->record) {
        return error_set(
            error, ERROR_USAGE,
            "--record cannot be used with --gm: a recording holds only the party's moves");
    }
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
