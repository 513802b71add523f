// The view that the command line's view options ask for.
#pragma once

#include "app/cli/options.h"
#include "view/display.h"
#include "view/view.h"

int view_radius(const Options *options);
View *view_from_options(const Display *display, const Options *options, GError **error);

// The same, showing a game at rest, with the theme of its present level alone.
View *view_of_game(const Display *display, const Options *options, const Game *game,
                   GError **error);
