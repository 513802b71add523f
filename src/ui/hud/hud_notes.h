// Decides what the HUD's card shows as the walker moves: notes that come up by themselves, and
// those that wait to be examined.
#pragma once

#include "game/game.h"
#include "ui/widgets/card.h"

// Set `reveal`, and leave the rest zero. End it with hud_notes_reset.
typedef struct HudNotes {
    bool reveal;
    bool has_place;
    Place place; // whose notes were last looked for
    Card card;
    bool card_is_held; // the walker has not moved since it came up
    bool has_unread;   // there is something to examine here, not read since entering
} HudNotes;

void hud_notes_reset(HudNotes *notes);

// Call after each game_apply.
void hud_notes_observe(HudNotes *notes, const Game *game, const Events *events);

// Catches up with a walker who moved without events, as at the start.
void hud_notes_follow(HudNotes *notes, const Game *game);
