// The stage that the command line's view options ask for.
#pragma once

#include "app/options.h"
#include "stage/stage.h"

int view_radius(const Options *options);
Stage *view_stage_new(const Display *display, const Options *options, GError **error);

// The same, showing a game at rest, with the theme of its present level alone.
Stage *view_stage_of_game(const Display *display, const Options *options, const Game *game,
                          GError **error);
