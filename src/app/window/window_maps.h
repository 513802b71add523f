// Opens maps in the window, and follows their files.
#pragma once

#include "app/window/window_state.h"

bool window_begin_playthrough(Window *window, const Options *options, GError **error);

// With the options that do not describe the first map.
bool window_open(Window *window, const char *path, GError **error);

// Call when the game has been replaced, or has jumped without events.
void window_show_playthrough(Window *window);

// Reloads a map that has changed, and saves what is due.
void window_follow_files(Window *window);

// Saves everything, with a note that is still being typed.
bool window_flush(Window *window, GError **error);
