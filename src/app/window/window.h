// The interactive application, without its main loop: the caller passes in events and the time.
#pragma once

#include "app/window/window_input.h"

// With no map in the options, opens the bundled dungeon.
Window *window_new(const Display *display, const Options *options, double now, GError **error);
void window_free(Window *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Window, window_free)

// Each frame: call window_handle for each event, then update, then draw if that is needed.
void window_update(Window *window, double now);
bool window_needs_frame(const Window *window);
bool window_draw(Window *window, double last_frame_ms, GError **error);

// Whether the window is minimized, or has had no input for some seconds and shows nothing new.
bool window_is_idle(const Window *window);

// Writes the save, the recording and the settings.
bool window_finish(Window *window, GError **error);
