// Opens maps in the window, reloads them when they change, and saves progress.
#pragma once

#include "app/window/window_state.h"

bool window_begin_playthrough(Window *window, const Options *options, GError **error);

// Opens another map. Of the command-line options, only --fresh and --reveal carry over.
bool window_open(Window *window, const char *path, GError **error);

// Call when the game has been replaced, or has jumped without events.
void window_show_playthrough(Window *window);

// Reloads the map if its file changed, and writes any save or recording that is due.
void window_sync_files(Window *window);

// Saves everything, including a note that is still being typed.
bool window_flush(Window *window, GError **error);
