// An OpenGL 3.3 context, in a window or with no display at all. Owns SDL's video.
#pragma once

#include <SDL_video.h>

#include "base/error.h"
#include "base/size.h"

#define DISPLAY_DEFAULT_SIZE ((Size){1280, 720})

typedef enum DisplayKind { DISPLAY_WINDOW, DISPLAY_HEADLESS } DisplayKind;

typedef struct Display {
    DisplayKind kind;
    Size size; // the requested size
    SDL_Window *window;
    SDL_GLContext context;
    bool was_shown; // by display_show_second
} Display;

// A zero size selects the default. The window starts hidden, so that it can be shown after the
// first frame. Close the display even if this fails.
bool display_open(Display *display, DisplayKind kind, Size size, GError **error);
void display_close(Display *display);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Display, display_close)

// Another window, which borrows the first one's context. It starts hidden: full screen on another
// monitor if there is one, and otherwise over the first one's corner. There a zero size selects
// half the first one's.
bool display_open_second(Display *second, const Display *first, Size size, GError **error);
// Shows it in front, and leaves the keyboard with the first. Only the first call does anything.
void display_show_second(Display *second, const Display *first);
void display_close_second(Display *second, const Display *first);

// Sends drawing to this window. Its swap then waits for the screen's refresh only if `waits`.
void display_make_current(const Display *display, bool waits);

// Where the mouse is, in drawable pixels, even while a file is dragged over the window. Changes
// nothing where the system does not tell.
void display_find_pointer(const Display *display, double *x, double *y);

// Drawable pixels for each of the points that events are measured in.
float display_pixel_ratio(const Display *display);

// The current drawable size in pixels, which exceeds the window size on HiDPI displays.
Size display_pixels(const Display *display);

void display_set_title(const Display *display, const char *name);
void display_toggle_full_screen(const Display *display);
double display_frame_seconds(const Display *display);

// Whether a swap waits for the screen's refresh.
bool display_has_vsync(void);

// Looks up an OpenGL function in the current context.
typedef void (*GlFunction)(void);
GlFunction display_find_function(const char *name);
