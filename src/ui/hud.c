#include "ui/hud.h"

#include <math.h>

#include "game/look.h"
#include "ui/card.h"
#include "ui/hud_parts.h"
#include "ui/hud_words.h"
#include "ui/label.h"

#define FADE_SECONDS 0.5
#define TOAST_SECONDS 2.5
#define TOAST_SECONDS_PER_BYTE 0.04
#define WIDEST_ASPECT 2.4

enum { NEWCOMER_MOVES = 12 };

struct Hud {
    Panel panels[HUD_PANEL_COUNT];
    bool reveal;
    uint64_t resets;
    bool knows_controls;

    bool has_place;
    Place place; // whose notes were last looked for
    Card card;
    bool card_is_held; // the walker has not moved since it came up

    char *toast;
    bool toast_is_news; // of the walk, so that it is false once that jumps elsewhere
    bool toast_is_timed;
    double toast_end_seconds;
};

Hud *hud_new(bool reveal)
{
    Hud *hud = g_new0(Hud, 1);
    hud->reveal = reveal;
    return hud;
}

void hud_free(Hud *hud)
{
    if (!hud) {
        return;
    }
    for (int i = 0; i < HUD_PANEL_COUNT; i++) {
        panel_clear(&hud->panels[i]);
    }
    card_clear(&hud->card);
    g_free(hud->toast);
    g_free(hud);
}

static void drop_news(Hud *hud)
{
    if (hud->toast_is_news) {
        g_clear_pointer(&hud->toast, g_free);
    }
}

void hud_reset(Hud *hud)
{
    drop_news(hud);
    hud->resets++;
    hud->has_place = false;
    card_clear(&hud->card);
}

const Panel *hud_panels(const Hud *hud)
{
    return hud->panels;
}

void hud_say(Hud *hud, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(hud->toast);
    hud->toast = g_strndup(text, LABEL_MAX_BYTES);
    hud->toast_is_news = hud->toast_is_timed = false;
}

// Puts up the notes whose cell or room has just been entered. Returns whether there were any.
static bool enter(Hud *hud, const Game *game, Place place, bool keeps_card)
{
    const GArray *notes = dungeon_level(game->dungeon, place.level)->notes;
    bool on_same_level = hud->has_place && hud->place.level == place.level;
    bool found = false;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (area_contains(note->area, place.at) && (hud->reveal || !note->spoiler) &&
            !(on_same_level && area_contains(note->area, hud->place.at))) {
            if (!found && !keeps_card) {
                card_clear(&hud->card);
            }
            card_add_paragraph(&hud->card, note->text);
            found = true;
        }
    }
    hud->has_place = true;
    hud->place = place;
    hud->card_is_held = found || keeps_card;
    return found;
}

static void follow_walker(Hud *hud, const Game *game, bool keeps_card)
{
    Place place = game->walker.pose.place;
    if (!hud->has_place && game->walker.moves == 0 && place.level == game->origin.place.level) {
        card_set_heading(&hud->card, game->dungeon->title);
        card_add_paragraph(&hud->card, game->dungeon->story);
        enter(hud, game, place, true);
        // A bare title need not wait to be read.
        hud->card_is_held = hud->card.text != NULL;
    } else if (!hud->has_place || !place_equal(place, hud->place)) {
        enter(hud, game, place, keeps_card);
    }
}

// "Use" with nothing to open turns the page, puts the card away, or brings it back; but not at a
// wall, where it is a search for secret doors.
static void use_card(Hud *hud, const Game *game)
{
    Pose pose = game->walker.pose;
    Look look = look_at_level(game, pose.place.level, false);
    if (card_has_next_page(&hud->card)) {
        card_turn_page(&hud->card);
    } else if (!card_is_empty(&hud->card)) {
        card_clear(&hud->card);
    } else if (look_side(&look, pose.place.at, pose.facing) != SIDE_WALL) {
        hud->has_place = false;
        follow_walker(hud, game, false);
    }
}

void hud_observe(Hud *hud, const Game *game, const Events *events)
{
    g_autofree char *words = hud_words_for_events(game, events);
    if (words) {
        hud_say(hud, "%s", words);
        hud->toast_is_news = true;
    } else if (events->jumped) {
        drop_news(hud);
    }
    if (events->before.place.level != game->walker.pose.place.level) {
        card_clear(&hud->card);
    }
    // The walker never rests on a teleporter or a pit, whose notes would otherwise go unread.
    follow_walker(hud, game, events->linked && enter(hud, game, events->entered, false));
    if (!events->moved && !events->blocked && !events->jumped && events->opened == SIDE_OPEN &&
        events->before.facing == game->walker.pose.facing) {
        use_card(hud, game);
    }
}

static HudLayout lay_out(const Hud *hud, const HudView *view)
{
    HudLayout layout = {view, hud->reveal, .scale = paint_scale(view->width, view->height)};
    layout.gap = round((view->height < 360 ? 7 : 10) * layout.scale);
    double width = MIN(view->width, round(view->height * WIDEST_ASPECT));
    layout.area = box_inset((Box){round((view->width - width) / 2), 0, width, view->height},
                            round(1.4 * layout.gap));
    layout.corner_width = round(MIN(340 * layout.scale, layout.area.width * 0.34));
    const uint64_t numbers[] = {(uint64_t)view->width, (uint64_t)view->height, hud->resets};
    layout.stamp =
        stamp_bytes(stamp_bytes(0, numbers, sizeof numbers), view->prompts, sizeof *view->prompts);
    return layout;
}

static float fade_toward(double end_seconds, double seconds)
{
    return (float)CLAMP((end_seconds - seconds) / FADE_SECONDS, 0, 1);
}

// These two stack panels, and return the edge that is left free.
static double stack_down(Panel *panel, const HudLayout *layout, double top)
{
    panel->y = (int)top;
    return panel->visible ? top + panel->height + layout->gap : top;
}

static double stack_up(Panel *panel, const HudLayout *layout, double bottom)
{
    panel->y = (int)bottom - panel->height;
    return panel->visible ? panel->y - layout->gap : bottom;
}

static double update_footer(Hud *hud, const HudLayout *layout)
{
    static const Hint CONTROLS[] = {
        {"Walk", 4, {ACTION_FORWARD, ACTION_STRAFE_LEFT, ACTION_BACK, ACTION_STRAFE_RIGHT}},
        {"Turn", 2, {ACTION_TURN_LEFT, ACTION_TURN_RIGHT}},
        {"Use", 1, {ACTION_USE}},
        {"Map", 1, {ACTION_MAP}},
        {"Menu", 1, {ACTION_MENU}},
    };
    Panel *panel = &hud->panels[HUD_FOOTER];
    hud->knows_controls |= layout->view->game->walker.moves >= NEWCOMER_MOVES;
    if (layout->view->playback.length > 0) {
        hud_paint_playback(panel, layout);
    } else if (!hud->knows_controls) {
        hud_paint_hints(panel, layout, CONTROLS, G_N_ELEMENTS(CONTROLS),
                        layout->view->width < 400 ? 11 : 13);
    } else {
        panel->visible = false;
    }
    return stack_up(panel, layout, layout->area.y + layout->area.height);
}

static double update_card(Hud *hud, const HudLayout *layout, double bottom)
{
    const HudView *view = layout->view;
    Panel *panel = &hud->panels[HUD_NOTE];
    Card *card = &hud->card;
    CardPlace place = {view->width / 2.0,
                       bottom,
                       MIN(680 * layout->scale, layout->area.width),
                       MIN(300 * layout->scale, view->height * 0.36),
                       layout->scale,
                       {"More", 1, {ACTION_USE}},
                       {"Close", 1, {ACTION_USE}}};
    card_update(card, panel, place, view->prompts, view->seconds);
    if (hud->card_is_held && !card_has_next_page(card)) {
        card->page_read_seconds = MAX(card->page_read_seconds, view->seconds + 2 * FADE_SECONDS);
    }
    panel->opacity =
        card_has_next_page(card) ? 1 : fade_toward(card->page_read_seconds, view->seconds);
    if (panel->visible && panel->opacity == 0) {
        card_clear(card);
        panel->visible = false;
    }
    return stack_up(panel, layout, bottom);
}

static void update_prompt(Hud *hud, const HudLayout *layout, double bottom)
{
    Panel *panel = &hud->panels[HUD_PROMPT];
    Hint prompt = {hud_words_for_door(layout->view->game, hud->reveal), 1, {ACTION_USE}};
    panel->visible = prompt.text != NULL;
    if (panel->visible) {
        hud_paint_hints(panel, layout, &prompt, 1, 17);
        stack_up(panel, layout, MIN(bottom, layout->view->height * 0.7));
    }
}

static void update_toast(Hud *hud, const HudLayout *layout, double top)
{
    Panel *panel = &hud->panels[HUD_TOAST];
    double seconds = layout->view->seconds;
    if (hud->toast && !hud->toast_is_timed) {
        hud->toast_is_timed = true;
        hud->toast_end_seconds =
            seconds + TOAST_SECONDS + (double)strnlen(hud->toast, 200) * TOAST_SECONDS_PER_BYTE;
    }
    if (seconds >= hud->toast_end_seconds) {
        g_clear_pointer(&hud->toast, g_free);
    }
    panel->visible = hud->toast && !layout->view->hidden;
    if (panel->visible) {
        hud_paint_toast(panel, layout, hud->toast);
        panel->opacity = fade_toward(hud->toast_end_seconds, seconds);
        stack_down(panel, layout, top);
    }
}

bool hud_update(Hud *hud, const HudView *view)
{
    HudLayout layout = lay_out(hud, view);
    Panel *panels = hud->panels;
    for (int i = 0; i < HUD_PANEL_COUNT; i++) {
        panels[i].visible = i == HUD_ERROR ? view->error != NULL : !view->hidden;
    }
    follow_walker(hud, view->game, false);
    double top = layout.area.y;
    if (!view->hidden) {
        hud_paint_status(&panels[HUD_STATUS], &layout);
        hud_paint_compass(&panels[HUD_COMPASS], &layout);
        hud_paint_minimap(&panels[HUD_MINIMAP], &layout);
        update_prompt(hud, &layout, update_card(hud, &layout, update_footer(hud, &layout)));
        bool has_room_between = layout.area.width > 1150 * layout.scale;
        top += has_room_between
                   ? 100 * layout.scale
                   : MAX(panels[HUD_STATUS].height, panels[HUD_MINIMAP].height) + layout.gap;
    }
    if (view->error) {
        hud_paint_error(&panels[HUD_ERROR], &layout);
    }
    update_toast(hud, &layout, stack_down(&panels[HUD_ERROR], &layout, top));
    return panels[HUD_TOAST].visible ||
           (panels[HUD_NOTE].visible && (!hud->card_is_held || card_has_next_page(&hud->card)));
}
