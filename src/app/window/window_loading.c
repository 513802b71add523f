#include "app/window/window_loading.h"

#include <SDL.h>

#include "app/window/tabletop/tabletop_draw.h"
#include "platform/clock.h"
#include "ui/hud/loading_panel.h"

#define FRAME_SECONDS 0.05
#define NOTICE_SECONDS 0.3       // a quick reload shows no notice
#define FIRST_NOTICE_SECONDS 1.0 // nor does a window open for a map that is quickly refused

Loading window_loading_begin(Window *window, const char *path)
{
    return (Loading){window, path, clock_seconds(), "Loading"};
}

static void draw_notice(void *context)
{
    const Loading *loading = context;
    const Display *display = loading->window->display;
    Screen *screen = &loading->window->screen;
    SDL_PumpEvents();
    if (SDL_HasEvent(SDL_QUIT)) {
        SDL_HideWindow(display->window); // the program ends once the job has
        return;
    }
    double seconds = clock_seconds() - loading->start_seconds;
    bool is_first = !loading->window->controller.playthrough;
    Size pixels = display_pixels(display);
    Tabletop *tabletop = loading->window->tabletop;
    if (seconds < (is_first ? FIRST_NOTICE_SECONDS : NOTICE_SECONDS) ||
        (!tabletop && !view_resize(screen->view, pixels, NULL))) {
        return;
    }
    g_autofree char *name = g_filename_display_basename(loading->path);
    g_autofree char *text = g_strconcat(loading->verb, " ", name, NULL);
    loading_panel_paint(&screen->loading, text, pixels, seconds);
    if (tabletop) {
        tabletop_draw_notice(loading->window, &screen->loading);
    } else {
        view_repeat(screen->view);
        view_draw_panels(screen->view, &screen->loading, 1);
    }
    screen_invalidate(screen, loading->window->now);
    if (display->kind == DISPLAY_WINDOW) {
        SDL_ShowWindow(display->window);
        SDL_GL_SwapWindow(display->window);
    }
}

void window_loading_run(Loading *loading, WorkerJob *job, void *context)
{
    worker_run(job, context, (Task){draw_notice, loading}, FRAME_SECONDS);
}
