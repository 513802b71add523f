// Loads and saves the settings, and applies them to the audio and the view.
#pragma once

#include "app/window/window_state.h"

void window_load_settings(Window *window);

// Call after a change, with the settings from before it.
void window_apply_settings(Window *window, const Settings *before);

void window_save_settings(Window *window);

// How the settings, and the keys that are held, say to look at the scene.
Lens window_lens(const Window *window);
