// The pause menu and the result page. They edit the Settings directly, and return every other
// change to the caller as a request. They copy the game data that they show, so a map reload is
// safe.
#pragma once

#include "app/settings/settings.h"
#include "app/window/menus/menu_request.h"
#include "game/save/logbook.h"
#include "ui/menu/menu.h"

typedef struct MenuWalk {
    const Game *game;
    const Logbook *logbook;
    const char *path; // the map's path
} MenuWalk;

// Borrows the settings and the input. The folder holds the bundled dungeons.
Menus *menus_new(Settings *settings, const Input *input, const char *dungeons_folder);
void menus_free(Menus *menus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Menus, menus_free)

void menus_open(Menus *menus, MenuWalk walk);
// `result` is the result at the finish; `earlier` is the best before that result was recorded.
void menus_open_result(Menus *menus, MenuWalk walk, Result result, Best earlier);
void menus_close(Menus *menus);
bool menus_are_open(const Menus *menus);

// Shows a message on the open page until the player's next choice.
void menus_show_problem(Menus *menus, const char *message);

// While the menus are open, pass every event to menus_handle, then set the input's context to
// menus_context.
MenuRequest menus_handle(Menus *menus, const InputEvent *event);
InputContext menus_context(const Menus *menus);

// Returns a hidden panel while the menus are closed. Repaints only after a change.
const Panel *menus_paint(Menus *menus, int window_width, int window_height);
