#include "ui/hud/hud.h"

#include <math.h>

#include "game/master/master.h"
#include "ui/hud/hud_keys.h"
#include "ui/hud/hud_notes.h"
#include "ui/hud/hud_parts.h"
#include "ui/hud/hud_props.h"
#include "ui/hud/hud_words.h"
#include "ui/widgets/label.h"

#define FADE_SECONDS 0.5
#define TOAST_SECONDS 2.5
#define TOAST_SECONDS_PER_BYTE 0.04
#define WIDEST_ASPECT 2.4
#define NARROWEST_CARD 200 // in a column beside the view; with less room it goes at the bottom

enum { HINT_MOVES = 12 };

struct Hud {
    Panel panels[HUD_PANEL_COUNT];
    uint64_t resets;
    bool knows_controls;

    HudNotes notes;

    char *toast;
    bool toast_is_event; // describes a game event, so it is dropped when the walker jumps elsewhere
    bool toast_is_timed;
    double toast_end_seconds;
};

Hud *hud_new(bool reveal)
{
    Hud *hud = g_new0(Hud, 1);
    hud->notes.reveal = reveal;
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
    hud_notes_reset(&hud->notes);
    g_free(hud->toast);
    g_free(hud);
}

static void drop_event_toast(Hud *hud)
{
    if (hud->toast_is_event) {
        g_clear_pointer(&hud->toast, g_free);
    }
}

void hud_reset(Hud *hud)
{
    drop_event_toast(hud);
    hud->resets++;
    hud_notes_reset(&hud->notes);
}

const Panel *hud_panels(const Hud *hud)
{
    return hud->panels;
}

void hud_show_message(Hud *hud, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(hud->toast);
    hud->toast = g_strndup(text, LABEL_MAX_BYTES);
    hud->toast_is_event = hud->toast_is_timed = false;
}

void hud_show_saved(Hud *hud, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    // Pango may break a line after a slash, but after a backslash only at a zero-width space.
    g_autoptr(GString) breakable = g_string_new(folder);
    g_string_replace(breakable, "\\", "\\\u200B", 0);
    hud_show_message(hud, "Saved %s\nin %s", name, breakable->str);
}

char *hud_take_message(Hud *hud)
{
    return g_steal_pointer(&hud->toast);
}

void hud_observe(Hud *hud, const Game *game, const Events *events)
{
    g_autofree char *words = hud_words_for_events(game, events);
    if (words) {
        hud_show_message(hud, "%s", words);
        hud->toast_is_event = true;
    } else if (events->jumped) {
        drop_event_toast(hud);
    }
    if (!master_is_present(game)) {
        hud_notes_observe(&hud->notes, game, events);
    }
}

void hud_read_prop(Hud *hud, const Game *game, Prop prop)
{
    if (level_has_prop(game_level(game), prop)) {
        hud_notes_read_prop(&hud->notes, game, prop);
    } else {
        hud_show_message(hud, "%s: nothing of note.", hud_props_title(prop.kind).text);
    }
}

static HudLayout lay_out(const Hud *hud, const HudView *view)
{
    HudLayout layout = {view, hud->notes.reveal, .scale = paint_scale(view->width, view->height)};
    layout.gap = round((view->height < 360 ? 7 : 10) * layout.scale);
    double width = MIN(view->width, round(view->height * WIDEST_ASPECT));
    layout.area = box_inset((Box){round((view->width - width) / 2), 0, width, view->height},
                            round(1.4 * layout.gap));
    layout.corner_width = round(MIN(340 * layout.scale, layout.area.width * 0.34));
    layout.column_width = round(MIN(330 * layout.scale, layout.area.width * 0.28));
    const uint64_t numbers[] = {(uint64_t)view->width, (uint64_t)view->height, hud->resets};
    layout.hash =
        hash_bytes(hash_bytes(0, numbers, sizeof numbers), view->prompts, sizeof *view->prompts);
    return layout;
}

static float fade_toward(double end_seconds, double seconds)
{
    return (float)CLAMP((end_seconds - seconds) / FADE_SECONDS, 0, 1);
}

// Both position a panel against an edge, and return the edge for the next panel.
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
    hud->knows_controls |= layout->view->game->walker.moves >= HINT_MOVES;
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

static bool card_has_column(const HudLayout *layout)
{
    return layout->column_width >= NARROWEST_CARD * layout->scale;
}

// The card goes under the status, which leaves the middle of the view and the floor ahead clear.
static double update_card(Hud *hud, const HudLayout *layout, double bottom)
{
    const HudView *view = layout->view;
    Panel *panel = &hud->panels[HUD_NOTE];
    Card *card = &hud->notes.card;
    bool has_column = card_has_column(layout);
    bool obeys_use = !master_is_present(view->game);
    bool closes = obeys_use && !hud->notes.has_unread &&
                  !hud_notes_offered_prop(&hud->notes, view->game) &&
                  !hud_words_use_is_taken(view->game, layout->reveal);
    CardPlace place = {has_column ? layout->column_width : layout->area.width,
                       has_column ? view->height * 0.5
                                  : MIN(300 * layout->scale, view->height * 0.36),
                       layout->scale,
                       {"More", obeys_use ? 1 : 0, {ACTION_USE}},
                       {closes ? "Close" : NULL, 1, {ACTION_USE}}};
    card_update(card, panel, place, view->prompts, view->seconds);
    if (hud->notes.card_is_held && !card_has_next_page(card)) {
        card->page_read_seconds = MAX(card->page_read_seconds, view->seconds + 2 * FADE_SECONDS);
    }
    panel->opacity =
        card_has_next_page(card) ? 1 : fade_toward(card->page_read_seconds, view->seconds);
    if (panel->visible && panel->opacity == 0) {
        card_clear(card);
        panel->visible = false;
    }
    panel->x = has_column ? (int)layout->area.x : (view->width - panel->width) / 2;
    if (!has_column) {
        return stack_up(panel, layout, bottom);
    }
    stack_down(panel, layout, layout->area.y + hud->panels[HUD_STATUS].height + layout->gap);
    return bottom;
}

// The prompt goes as low as it can, to leave the lever or lock that it names in view.
static void update_prompt(Hud *hud, const HudLayout *layout, double bottom)
{
    Panel *panel = &hud->panels[HUD_PROMPT];
    const Game *game = layout->view->game;
    UsePrompt ahead = hud_words_prompt(game, layout->reveal);
    const char *faced = ahead.text[0] ? ahead.text : NULL;
    bool offers_note = hud->notes.has_unread && !card_has_next_page(&hud->notes.card) &&
                       !hud_words_use_is_taken(game, layout->reveal);
    const Prop *prop = hud_notes_offered_prop(&hud->notes, game);
    panel->visible = faced || prop || offers_note;
    if (panel->visible) {
        PropTitle title = prop ? hud_props_title(prop->kind) : (PropTitle){0};
        Hint prompt = {faced  ? faced
                       : prop ? title.text
                              : "There is something to examine here",
                       ahead.works ? 1 : 0,
                       {ACTION_USE}};
        hud_paint_hints(panel, layout, &prompt, 1, faced ? 17 : 15);
        stack_up(panel, layout, bottom);
    }
}

// The keys go under the minimap.
static void update_keys(Hud *hud, const HudLayout *layout)
{
    Panel *panel = &hud->panels[HUD_KEYS];
    Box area = layout->area;
    double above = hud->panels[HUD_MINIMAP].height;
    hud_paint_keys(panel, layout,
                   (Box){area.x + area.width - layout->corner_width, area.y + above + layout->gap,
                         layout->corner_width, round(area.height * 0.33)});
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
        bool is_beside_card = hud->panels[HUD_NOTE].visible && card_has_column(layout);
        const Panel *keys = &hud->panels[HUD_KEYS];
        double margin = MAX(is_beside_card ? layout->column_width + layout->gap : 0,
                            keys->visible && top >= keys->y ? keys->width + layout->gap : 0);
        hud_paint_toast(panel, layout, hud->toast, layout->area.width - 2 * margin);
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
    bool has_master = master_is_present(view->game);
    if (has_master) {
        hud_notes_follow_released(&hud->notes, view->game);
        panels[HUD_STATUS].visible = panels[HUD_FOOTER].visible = panels[HUD_PROMPT].visible =
            false;
    } else {
        hud_notes_follow(&hud->notes, view->game);
    }
    double top = layout.area.y;
    if (!view->hidden) {
        if (!has_master) {
            hud_paint_status(&panels[HUD_STATUS], &layout);
        }
        hud_paint_compass(&panels[HUD_COMPASS], &layout);
        hud_paint_minimap(&panels[HUD_MINIMAP], &layout);
        update_keys(hud, &layout);
        if (has_master) {
            update_card(hud, &layout, layout.area.y + layout.area.height);
        } else {
            update_prompt(hud, &layout, update_card(hud, &layout, update_footer(hud, &layout)));
        }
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
           (panels[HUD_NOTE].visible &&
            (!hud->notes.card_is_held || card_has_next_page(&hud->notes.card)));
}
