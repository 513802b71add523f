// The menu and the result page. They edit the Settings they were given, and leave everything else
// to the caller as a request. They copy what they show of a walk, so a reload cannot harm them.
#pragma once

#include "app/settings/settings.h"
#include "app/window/menus/menu_request.h"
#include "game/save/logbook.h"
#include "ui/menu/menu.h"

typedef struct MenuWalk {
    const Game *game;
    const Logbook *logbook;
    const char *path; // of the map
} MenuWalk;

// Borrows the settings and the input. The folder holds the bundled dungeons.
Menus *menus_new(Settings *settings, const Input *input, const char *dungeons_folder);
void menus_free(Menus *menus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Menus, menus_free)

void menus_open(Menus *menus, MenuWalk walk);
// Give the result as it stood at the finish, and the best from before it was recorded.
void menus_open_result(Menus *menus, MenuWalk walk, Result result, Best earlier);
void menus_close(Menus *menus);
bool menus_are_open(const Menus *menus);

// Shows a message on the open page until the player's next choice.
void menus_show_problem(Menus *menus, const char *message);

// While they are open: pass on every event, and after each give this context to the input.
MenuRequest menus_handle(Menus *menus, const InputEvent *event);
InputContext menus_context(const Menus *menus);

// Not visible while they are closed. Repaints only after a change.
const Panel *menus_paint(Menus *menus, int window_width, int window_height);

// The rows of the open page.
const Menu *menus_page(const Menus *menus);
