#include "view/display.h"

#include <SDL.h>

#include "base/text.h"
#include "platform/video.h"
#include "render/renderer.h"

#define SCREEN_SHARE 0.9 // leaves room for the title bar

enum { MAX_SIDE = 8192, MAX_TITLE = 200 };

static bool start_video(DisplayKind kind, GError **error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "dungeonwalk");
    // SDL's default suits a game that fills the screen, not a window left open beside an editor.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (kind == DISPLAY_HEADLESS) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    video_prepare(kind == DISPLAY_HEADLESS);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (kind == DISPLAY_HEADLESS) {
        return started || error_set(error, ERROR_SYSTEM, "cannot draw: %s", SDL_GetError());
    }
    // With no display, SDL falls back to a driver that shows nothing.
    const char *const headless_drivers[] = {"offscreen", "dummy", "evdev", NULL};
    return (started && !g_strv_contains(headless_drivers, SDL_GetCurrentVideoDriver())) ||
           error_set(error, ERROR_SYSTEM,
                     "there is no display to open a window on; `dungeonwalk shot MAP --out "
                     "view.png` draws a view without one");
}

GlFunction display_find_function(const char *name)
{
    union {
        void *object;
        GlFunction function;
    } address = {SDL_GL_GetProcAddress(name)};
    return address.function;
}

static SDL_Window *create_window(const Display *display, int monitor, Uint32 flags)
{
    Size size = display->kind == DISPLAY_WINDOW ? display->size : (Size){1, 1};
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)monitor);
    return SDL_CreateWindow("dungeonwalk", centre, centre, size.width, size.height,
                            flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_OPENGL);
}

// A laptop's screen at 150% has less room than the default size needs. The window is centred, so
// the room for its title bar counts twice.
static Size fit_to_screen(Size size)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0 ||
        (size.width <= room.w && size.height + 2 * VIDEO_TITLE_BAR_HEIGHT <= room.h)) {
        return size;
    }
    double scale = SCREEN_SHARE * MIN((double)room.w / size.width, (double)room.h / size.height);
    return (Size){(int)(size.width * scale), (int)(size.height * scale)};
}

bool display_open(Display *display, DisplayKind kind, Size size, GError **error)
{
    *display = (Display){.kind = kind, .size = size.width > 0 ? size : DISPLAY_DEFAULT_SIZE};
    if (MAX(size.width, size.height) > MAX_SIDE) {
        return error_set(error, ERROR_USAGE, "--size is past the limit of %d pixels a side",
                         MAX_SIDE);
    }
    if (!start_video(kind, error)) {
        return false;
    }
    if (kind == DISPLAY_WINDOW && size.width == 0) {
        display->size = fit_to_screen(display->size);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // views draw to their own render targets
    display->window = create_window(display, 0, 0);
    display->context = display->window ? SDL_GL_CreateContext(display->window) : NULL;
    if (!display->context || !renderer_load_gl(display_find_function)) {
        return error_set(error, ERROR_OPENGL, "OpenGL 3.3 is not available; %s (SDL: %s)",
                         VIDEO_OPENGL_ADVICE, SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);
    return true;
}

void display_close(Display *display)
{
    if (display->context) {
        SDL_GL_DeleteContext(display->context);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    SDL_Quit();
    *display = (Display){0};
}

// A gamepad does not reset the idle timer, so the screen saver would interrupt play.
static void update_screen_saver(const Display *display)
{
    if (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) {
        SDL_DisableScreenSaver();
    } else if (SDL_GetHintBoolean(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, SDL_TRUE)) {
        SDL_EnableScreenSaver();
    }
}

// Along one axis: centred on the first window's far edge, and on the screen as far as it can be
// without covering the first window's title bar.
static int overlap_edge(int first_start, int first_length, int length, int screen_end)
{
    enum { MIN_OFFSET = 48 };
    return MAX(MIN(first_start + first_length - length / 2, screen_end - length),
               first_start + MIN_OFFSET);
}

static void place_at_corner(const Display *second, const Display *first)
{
    SDL_Rect under;
    SDL_Rect room;
    SDL_GetWindowPosition(first->window, &under.x, &under.y);
    SDL_GetWindowSize(first->window, &under.w, &under.h);
    if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
        SDL_SetWindowPosition(second->window,
                              overlap_edge(under.x, under.w, second->size.width, room.x + room.w),
                              overlap_edge(under.y, under.h, second->size.height, room.y + room.h));
    }
}

bool display_open_second(Display *second, const Display *first, Size size, GError **error)
{
    int monitors = MAX(SDL_GetNumVideoDisplays(), 1);
    bool shares_screen = first->kind == DISPLAY_WINDOW && monitors == 1;
    if (size.width == 0) {
        size = shares_screen ? (Size){first->size.width / 2, first->size.height / 2} : first->size;
    }
    *second = (Display){.kind = first->kind, .size = size, .context = first->context};
    int monitor = (MAX(SDL_GetWindowDisplayIndex(first->window), 0) + 1) % monitors;
    // It must stay up while the first window has the keyboard.
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    second->window =
        create_window(second, monitor, monitors > 1 ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!second->window) {
        return error_set(error, ERROR_SYSTEM, "cannot open a second window: %s", SDL_GetError());
    }
    if (shares_screen) {
        place_at_corner(second, first);
    }
    SDL_DisableScreenSaver();
    return true;
}

void display_show_second(Display *second, const Display *first)
{
    if (second->was_shown) {
        return;
    }
    second->was_shown = true;
    SDL_ShowWindow(second->window);
    // Only raising a window gives it the keyboard everywhere, so the second is held above it.
    SDL_SetWindowAlwaysOnTop(second->window, SDL_TRUE);
    SDL_RaiseWindow(first->window);
    SDL_SetWindowAlwaysOnTop(second->window, SDL_FALSE);
}

void display_close_second(Display *second, const Display *first)
{
    display_make_current(first, true);
    if (second->window) {
        SDL_DestroyWindow(g_steal_pointer(&second->window));
        update_screen_saver(first);
    }
}

void display_make_current(const Display *display, bool waits)
{
    if (display->kind == DISPLAY_WINDOW) {
        SDL_GL_MakeCurrent(display->window, display->context);
        SDL_GL_SetSwapInterval(waits);
    }
}

float display_pixel_ratio(const Display *display)
{
    int points = display->size.width;
    if (display->kind == DISPLAY_WINDOW) {
        SDL_GetWindowSize(display->window, &points, NULL);
    }
    return (float)display_pixels(display).width / (float)MAX(points, 1);
}

void display_find_pointer(const Display *display, double *x, double *y)
{
    if (display->kind == DISPLAY_WINDOW && video_has_global_pointer()) {
        SDL_Point mouse;
        SDL_Point corner;
        SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
        SDL_GetWindowPosition(display->window, &corner.x, &corner.y);
        double ratio = display_pixel_ratio(display);
        *x = (mouse.x - corner.x) * ratio;
        *y = (mouse.y - corner.y) * ratio;
    }
}

Size display_pixels(const Display *display)
{
    Size pixels = display->size;
    if (display->kind == DISPLAY_WINDOW) {
        SDL_GL_GetDrawableSize(display->window, &pixels.width, &pixels.height);
    }
    return (Size){MAX(pixels.width, 1), MAX(pixels.height, 1)};
}

void display_set_title(const Display *display, const char *name)
{
    g_autofree char *printable = text_printable(name);
    g_autofree char *shortened =
        g_utf8_substring(printable, 0, MIN(g_utf8_strlen(printable, -1), MAX_TITLE));
    g_autofree char *title = g_strconcat(shortened, " - dungeonwalk", NULL);
    video_set_title(display->window, title);
}

void display_toggle_full_screen(const Display *display)
{
    bool full = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    update_screen_saver(display);
}

double display_frame_seconds(const Display *display)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

// Mesa's software drivers accept a swap interval, and then do not wait.
bool display_has_vsync(void)
{
    return SDL_GL_GetSwapInterval() != 0 && renderer_uses_high_quality(QUALITY_AUTO);
}
