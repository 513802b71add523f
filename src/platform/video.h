// What SDL's video needs to be told on each system.
#pragma once

#include <SDL_video.h>
#include <stdbool.h>

// What someone without OpenGL 3.3 can do about it.
extern const char VIDEO_OPENGL_ADVICE[];

// The room that a window must leave for its title bar, in points. It is 0 where the system itself
// keeps that on the screen.
extern const int VIDEO_TITLE_BAR_HEIGHT;

// Call it before SDL's video starts. Headless drawing needs no display on Linux; elsewhere it uses
// a hidden window.
void video_prepare(bool is_headless);

void video_set_title(SDL_Window *window, const char *title);

// Whether SDL can find the pointer while another program drags something over the window.
bool video_has_global_pointer(void);
