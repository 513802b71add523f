// Chooses which notes the HUD's card shows as the walker moves: automatic notes, and those that
// must be examined.
#pragma once

#include "game/game.h"
#include "ui/widgets/card.h"

// Set `reveal` and zero the rest. Free it with hud_notes_reset.
typedef struct HudNotes {
    bool reveal;
    bool has_place;
    Place place; // where notes were last looked up
    Card card;
    bool card_is_held; // the card does not fade until the walker moves
    bool has_unread;   // there is something to examine here, not read since entering
    bool shows_prop;   // the card is that of `prop`
    Prop prop;
    uint64_t released_hash; // of the notes that a game master is showing
} HudNotes;

void hud_notes_reset(HudNotes *notes);

// Call after each game_apply.
void hud_notes_observe(HudNotes *notes, const Game *game, const Events *events);

void hud_notes_read_prop(HudNotes *notes, const Game *game, Prop prop);

// The prop that "use" would read now, or NULL.
const Prop *hud_notes_offered_prop(const HudNotes *notes, const Game *game);

// Updates the notes after the walker moved without events, as at the start.
void hud_notes_follow(HudNotes *notes, const Game *game);

// Under a game master, in place of all the above: the card holds the released notes of the party's
// level until they are withdrawn.
void hud_notes_follow_released(HudNotes *notes, const Game *game);
