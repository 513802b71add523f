// Creates a View from the command-line options.
#pragma once

#include "app/cli/options.h"
#include "view/display.h"
#include "view/view.h"

int view_radius(const Options *options);
View *view_from_options(const Display *display, const Options *options, GError **error);

// Also shows `game` in it, with no animation running. Loads only the current level's theme.
View *view_of_game(const Display *display, const Options *options, const Game *game,
                   GError **error);
