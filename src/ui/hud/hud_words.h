// HUD messages for game events and doors. They never reveal an undiscovered secret.
#pragma once

#include "game/game.h"

// Describes what a command did, or returns NULL if no message is needed. Free it with g_free.
char *hud_words_for_events(const Game *game, const Events *events);

// The prompt for a door ahead that opens only with "use", or NULL.
const char *hud_words_for_door(const Game *game, bool reveal);

// Whether a door that the player knows about is ahead, and "use" would open it.
bool hud_words_sees_door(const Game *game, bool reveal);
