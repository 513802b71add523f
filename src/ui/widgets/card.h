// A framed text of any length, shown a page at a time: a note, or a dungeon's story.
#pragma once

#include "ui/widgets/hints.h"

// Hours of reading. More is cut off, so that no note can hold up a frame.
enum { CARD_MAX_BYTES = 1 << 18 };

// All zero is a card with nothing on it.
typedef struct Card {
    char *heading;
    GString *text; // as the map wrote it
    char *shown;   // with the keys filled in
    uint64_t prompts_stamp;
    uint64_t serial; // counts changes of text
    size_t page_start;
    size_t page_end;
    bool page_is_timed;
    double page_read_seconds; // when a slow reader will have finished the page
} Card;

typedef struct CardPlace {
    double middle; // x
    double bottom;
    double width; // at most
    double height;
    double scale;
    Hint turn;  // shown on all but the last page
    Hint close; // optional: shown under a story, which comes before the reader knows any key
} CardPlace;

void card_clear(Card *card);
void card_set_heading(Card *card, const char *heading);
void card_add_paragraph(Card *card, const char *text);

static inline bool card_is_empty(const Card *card)
{
    return !card->heading && !card->text;
}

bool card_has_next_page(const Card *card);

// After the last page comes the first.
void card_turn_page(Card *card);

// Paints the card, or hides the panel if it is empty. Pages turn as they have been read, up to
// the last.
void card_update(Card *card, Panel *panel, CardPlace place, const Prompts *prompts, double seconds);
