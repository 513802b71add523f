// An OpenGL 3.3 context, in a window or with no display at all. Owns SDL's video.
#pragma once

#include <SDL_video.h>

#include "base/error.h"
#include "base/size.h"

#define DISPLAY_DEFAULT_SIZE ((Size){1280, 720})

typedef enum DisplayKind { DISPLAY_WINDOW, DISPLAY_HEADLESS } DisplayKind;

typedef struct Display {
    DisplayKind kind;
    Size size; // as asked for
    SDL_Window *window;
    SDL_GLContext context;
} Display;

// A size of zero is the default. The window starts hidden, so that it need never be seen blank.
// Close the display whether or not this succeeds.
bool display_open(Display *display, DisplayKind kind, Size size, GError **error);
void display_close(Display *display);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Display, display_close)

// What there is to draw on just now; on HiDPI, more than the window's size.
Size display_pixels(const Display *display);

void display_set_title(const Display *display, const char *name);
void display_toggle_full_screen(const Display *display);
double display_frame_seconds(const Display *display);

// One of the open context's functions, by name.
typedef void (*GlFunction)(void);
GlFunction display_find_function(const char *name);
