// What the HUD says of the walk. Nothing here tells a secret that has not been found.
#pragma once

#include "game/game.h"

// A sentence about what a command did, or NULL if it needs none. Free it with g_free.
char *hud_words_for_events(const Game *game, const Events *events);

// What "use" would do to the door ahead, if walking into it would not; else NULL.
const char *hud_words_for_door(const Game *game, bool reveal);

// Whether the walker can tell that "use" would open a door of any kind.
bool hud_words_sees_door(const Game *game, bool reveal);
