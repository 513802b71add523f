#include "ui/widgets/card.h"

#include <math.h>

#include "ui/widgets/label.h"

#define GLANCE_SECONDS 4.0
#define BYTES_READ_PER_SECOND 14.0

void card_clear(Card *card)
{
    g_free(card->heading);
    if (card->text) {
        g_string_free(card->text, TRUE);
    }
    g_free(card->shown);
    *card = (Card){.serial = card->serial + 1};
}

void card_set_heading(Card *card, const char *heading)
{
    g_free(card->heading);
    card->heading = g_strndup(heading, LABEL_MAX_BYTES);
    card->serial++;
}

void card_add_paragraph(Card *card, const char *text)
{
    if (!text || !text[0] || (card->text && card->text->len >= CARD_MAX_BYTES)) {
        return;
    }
    card->text = card->text ? g_string_append(card->text, "\n\n") : g_string_new(NULL);
    size_t length = strnlen(text, CARD_MAX_BYTES);
    g_string_append_len(card->text, text, (gssize)length);
    g_string_append(card->text, text[length] ? "…" : "");
    g_clear_pointer(&card->shown, g_free);
    card->serial++;
}

bool card_has_next_page(const Card *card)
{
    return card->shown && card->shown[card->page_end];
}

void card_turn_page(Card *card)
{
    card->page_start = card_has_next_page(card) ? card->page_end : 0;
    card->page_is_timed = false;
}

static void fill_in_keys(Card *card, const Prompts *prompts)
{
    uint64_t hash = hash_bytes(0, prompts, sizeof *prompts);
    if (card->shown && hash == card->prompts_hash) {
        return;
    }
    char *shown = hints_expand(card->text ? card->text->str : "", prompts);
    // Stay on the current page, unless changed key labels have shifted the text before it.
    if (!card->shown || strncmp(shown, card->shown, card->page_start) != 0) {
        card->page_start = 0;
    }
    g_free(card->shown);
    card->shown = shown;
    card->page_end = card->page_start;
    card->prompts_hash = hash;
    card->serial++;
}

static void paint_page(Card *card, Panel *panel, CardPlace place, const Prompts *prompts)
{
    double scale = place.scale;
    bool is_low = place.height < 160 * scale;
    double pad = round((is_low ? 8 : 11) * scale);
    double width = place.width - 3 * pad;
    bool has_heading = card->heading && card->page_start == 0;
    g_auto(Label) heading =
        label_make(has_heading ? card->heading : "",
                   (TextStyle){FACE_TITLE, (is_low ? 16 : 18) * scale, COLOUR_GOLD, width,
                               .max_lines = is_low ? 1 : 2, .align = ALIGN_CENTRE});
    double top = pad + (has_heading ? heading.height + (card->text ? pad : 0) : 0);

    Hints more = {&place.turn, 1, prompts, 12 * scale, width};
    Box more_box = hints_measure(&more);
    TextStyle style = {FACE_BODY, (is_low ? 14 : 15) * scale, COLOUR_TEXT, .width = width};
    const char *rest = card->shown + card->page_start;
    g_auto(Label) body =
        label_fit(&rest, style, place.height - top - 4 * pad / 3 - more_box.height);
    rest += strspn(rest, " \n");
    card->page_end = (size_t)(rest - card->shown);

    bool has_hint = *rest || (card->heading && card->text && place.close.text);
    if (has_hint && !*rest) {
        more = (Hints){&place.close, 1, prompts, 12 * scale, width};
        more_box = hints_measure(&more);
    }
    Box frame = {0, 0, ceil(*rest ? place.width : MAX(body.width, heading.width) + 3 * pad),
                 ceil(top + (card->text ? body.height : 0) + pad +
                      (has_hint ? more_box.height + pad / 3 : 0))};
    g_autoptr(cairo_t) cr = panel_paint(panel, frame);
    paint_frame(cr, frame, scale);
    label_draw(cr, &heading, frame.width / 2, pad);
    if (has_heading && card->text) {
        paint_rule(cr, frame.width / 5, top - pad / 2, frame.width * 3 / 5, scale, COLOUR_BRONZE);
    }
    label_draw(cr, &body, (frame.width - body.width) / 2, top);
    if (has_hint) {
        hints_draw(cr, &more, frame.width - pad - more_box.width / 2,
                   frame.height - more_box.height - pad * 0.7);
    }
}

void card_update(Card *card, Panel *panel, CardPlace place, const Prompts *prompts, double seconds)
{
    panel->visible = !card_is_empty(card);
    if (!panel->visible) {
        return;
    }
    fill_in_keys(card, prompts);
    if (card->page_is_timed && seconds >= card->page_read_seconds && card_has_next_page(card)) {
        card_turn_page(card);
    }
    const double lengths[] = {place.width, place.height, place.scale};
    uint64_t hash = hash_text(hash_number(card->serial, card->page_start), place.close.text);
    if (panel_is_stale(panel, hash_bytes(hash, lengths, sizeof lengths))) {
        paint_page(card, panel, place, prompts);
    }
    if (!card->page_is_timed) {
        card->page_is_timed = true;
        card->page_read_seconds =
            seconds + GLANCE_SECONDS +
            (double)(card->page_end - card->page_start) / BYTES_READ_PER_SECOND;
    }
}
