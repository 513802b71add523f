// A framed, paged text box for notes and a dungeon's story.
#pragma once

#include "ui/widgets/hints.h"

// Longer text is truncated, so that a huge note cannot stall a frame.
enum { CARD_MAX_BYTES = 1 << 18 };

// A zeroed Card is empty.
typedef struct Card {
    char *heading;
    GString *text; // the original text
    char *shown;   // with {action} placeholders replaced by keys
    uint64_t prompts_hash;
    uint64_t serial; // incremented when the text changes
    size_t page_start;
    size_t page_end;
    bool page_is_timed;
    double page_read_seconds; // when a slow reader will have finished the page
} Card;

typedef struct CardPlace {
    double width; // maximum size
    double height;
    double scale;
    Hint turn;  // shown on all but the last page
    Hint close; // optional; shown under a story, which new players see before any other hint
} CardPlace;

void card_clear(Card *card);
void card_set_heading(Card *card, const char *heading);
void card_add_paragraph(Card *card, const char *text);

static inline bool card_is_empty(const Card *card)
{
    return !card->heading && !card->text;
}

bool card_has_next_page(const Card *card);

// Wraps from the last page to the first.
void card_turn_page(Card *card);

// Paints the card, or hides the panel if it is empty; the caller then positions it. Pages turn on
// a timer, and stop at the last.
void card_update(Card *card, Panel *panel, CardPlace place, const Prompts *prompts, double seconds);
