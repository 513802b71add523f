#include "ui/automap/automap_paint.h"

#include <math.h>

#include "ui/automap/automap_words.h"
#include "ui/symbols/legend.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/label.h"

#define COLOUR_BAND 0x1C1610FFU
#define LEGEND_TEXT_SIZE 13
#define MIN_WIDTH_FOR_LEGEND 640
#define MIN_CURSOR 14

static const Hint BROWSING_HINTS[] = {
    {"Move", 4, {ACTION_LEFT, ACTION_UP, ACTION_DOWN, ACTION_RIGHT}},
    {"Travel", 1, {ACTION_ACCEPT}},
    {"Note", 1, {ACTION_NOTE}},
    {"Zoom", 2, {ACTION_MAP_ZOOM_IN, ACTION_MAP_ZOOM_OUT}},
    {"Level", 2, {ACTION_LEVEL_UP, ACTION_LEVEL_DOWN}},
    {"Close", 1, {ACTION_CANCEL}},
};

static const Hint TYPING_HINTS[] = {
    {"Keep (an empty note is deleted)", 1, {ACTION_ACCEPT}},
    {"Cancel", 1, {ACTION_CANCEL}},
};

static uint64_t hash_window(const Automap *automap)
{
    return hash_bytes(automap->openings, &automap->window, sizeof automap->window);
}

static void paint_footer(Automap *automap, const Prompts *prompts)
{
    g_autoptr(GString) text = g_string_new(automap->message);
    if (automap->is_typing) {
        g_string_append_printf(text, "%sYour note: %s", text->len ? " " : "", automap->draft->str);
        g_string_append_printf(text, automap->composition->len ? "[%s]▏" : "%s▏",
                               automap->composition->str);
    } else if (!automap->message) {
        automap_describe_cell(text, automap->game, automap->cursor, automap->reveal);
    }
    Panel *panel = &automap->panels[AUTOMAP_FOOTER];
    uint64_t hash = hash_bytes(hash_window(automap), prompts, sizeof *prompts);
    if (!panel_is_stale(panel, hash_text(hash, text->str))) {
        return;
    }
    double scale = automap->scale;
    double pad = round(8 * scale);
    double width = automap->window.width;
    bool typing = automap->is_typing;
    Hints hints = {typing ? TYPING_HINTS : BROWSING_HINTS,
                   typing ? G_N_ELEMENTS(TYPING_HINTS) : G_N_ELEMENTS(BROWSING_HINTS), prompts,
                   13 * scale, width - 2 * pad};
    g_auto(Label) line =
        label_make(text->str, (TextStyle){FACE_BODY, 15 * scale,
                                          automap->message ? COLOUR_DANGER : COLOUR_GOLD,
                                          hints.width, typing ? 0 : 1, .align = ALIGN_CENTRE});
    double line_height = MAX(line.height, round(20 * scale));
    Box band = {0, 0, width, ceil(line_height + hints_measure(&hints).height + 3 * pad)};
    g_autoptr(cairo_t) cr =
        panel_paint(panel, (Box){0, automap->window.height - band.height, width, band.height});
    paint_box(cr, band, 0, COLOUR_BAND);
    paint_box(cr, (Box){0, 0, width, ceil(scale)}, 0, COLOUR_BRONZE);
    label_draw(cr, &line, width / 2, pad);
    hints_draw(cr, &hints, width / 2, line_height + 1.8 * pad);
    if (!typing) {
        automap->footer_height = band.height;
    }
}

void automap_lay_out(Automap *automap, const AutomapView *view)
{
    double scale = automap->scale = paint_scale(view->width, view->height);
    automap->window = (Box){0, 0, view->width, view->height};
    paint_footer(automap, view->prompts);
    automap->header = (Box){0, 0, view->width, round(42 * scale)};
    double top = automap->header.height;
    double height = MAX(1, view->height - top - automap->footer_height);
    double legend_width = view->width >= MIN_WIDTH_FOR_LEGEND * scale
                              ? round((LEGEND_ENTRY_WIDTH + 2) * LEGEND_TEXT_SIZE * scale)
                              : 0;
    automap->plan_box = (Box){0, top, view->width - legend_width, height};
    automap->legend_box = (Box){view->width - legend_width, top, legend_width, height};
}

Box automap_button_box(const Automap *automap, AutomapButton button)
{
    double side = automap->header.height;
    return (Box){button == BUTTON_CLOSE ? automap->header.width - side : button * side, 0, side,
                 side};
}

static void paint_header(cairo_t *cr, const Automap *automap)
{
    static const char *const SIGNS[AUTOMAP_BUTTON_COUNT] = {"▲", "▼", "✕"};
    const bool works[AUTOMAP_BUTTON_COUNT] = {automap_next_level(automap, -1) >= 0,
                                              automap_next_level(automap, 1) >= 0, true};
    Box band = automap->header;
    double scale = automap->scale;
    paint_box(cr, band, 0, COLOUR_BAND);
    paint_box(cr, (Box){0, band.height - ceil(scale), band.width, ceil(scale)}, 0, COLOUR_BRONZE);
    label_put_middle(cr, plan_level_title(automap->game->dungeon, automap->cursor.level),
                     (TextStyle){FACE_TITLE, 20 * scale, COLOUR_GOLD,
                                 MAX(1, band.width - 4 * band.height), 1, .align = ALIGN_CENTRE},
                     band.width / 2, band.height / 2);
    for (AutomapButton button = 0; (int)button < AUTOMAP_BUTTON_COUNT; button++) {
        Box box = box_inset(automap_button_box(automap, button), round(7 * scale));
        Colour colour = colour_faded(COLOUR_TEXT, works[button] ? 1 : 0.2);
        paint_outline(cr, box, 3 * scale, ceil(scale), colour_faded(colour, 0.35));
        label_put_middle(cr, SIGNS[button],
                         (TextStyle){FACE_PLAIN, 14 * scale, colour, .align = ALIGN_CENTRE},
                         box.x + box.width / 2, box.y + box.height / 2);
    }
}

static void paint_legend(cairo_t *cr, const Automap *automap, SymbolSet symbols)
{
    Box box = automap->legend_box;
    double size = LEGEND_TEXT_SIZE * automap->scale;
    paint_box(cr, box, 0, 0xD2BD8EFFU);
    paint_box(cr, (Box){box.x, box.y, ceil(automap->scale), box.height}, 0, COLOUR_BRONZE);
    label_put(cr, "Legend", (TextStyle){FACE_TITLE, 1.15 * size, COLOUR_INK, .align = ALIGN_CENTRE},
              box.x + box.width / 2, box.y + size);
    paint_rule(cr, box.x + size, box.y + 3 * size, box.width - 2 * size, automap->scale,
               COLOUR_SEPIA);
    double fitting =
        (box.height - 4.5 * size) / LEGEND_ENTRY_HEIGHT / MAX(1, legend_count(symbols));
    legend_draw(cr, symbols, 1, box.x + size, box.y + 4 * size, CLAMP(fitting, 1, size));
}

static void paint_sheet(Automap *automap, const Plan *plan)
{
    const double lengths[] = {plan->cell, plan->origin_x, plan->origin_y, plan->box.height};
    const uint64_t counts[] = {automap->game->revision, automap->logbook->revision,
                               (uint64_t)plan->level};
    uint64_t hash = hash_bytes(hash_window(automap), lengths, sizeof lengths);
    Panel *panel = &automap->panels[AUTOMAP_SHEET];
    if (!panel_is_stale(panel, hash_bytes(hash, counts, sizeof counts))) {
        return;
    }
    g_autoptr(cairo_t) cr = panel_paint(panel, automap->window);
    Box below = {0, plan->box.y + plan->box.height, panel->width, automap->footer_height};
    paint_box(cr, below, 0, COLOUR_BAND);
    plan_draw_paper(cr, plan->box);
    SymbolSet symbols = plan_draw(cr, plan);
    if (automap->legend_box.width > 0) {
        paint_legend(cr, automap, symbols);
    }
    paint_header(cr, automap);
}

// Draws four corner brackets. The cursor has its own panel, so moving it needs no repaint.
static void paint_cursor(Automap *automap, const Plan *plan)
{
    Panel *panel = &automap->panels[AUTOMAP_CURSOR];
    double pen = ceil(2.5 * automap->scale);
    double side = MAX(round(MIN_CURSOR * automap->scale), round(plan->cell)) + 4 * pen;
    if (panel_is_stale(panel, hash_number(hash_window(automap), (uint64_t)side))) {
        g_autoptr(cairo_t) cr = panel_paint(panel, (Box){0, 0, side, side});
        cairo_translate(cr, side / 2, side / 2);
        for (int corner = 0; corner < 4; corner++) {
            cairo_rotate(cr, G_PI_2);
            cairo_move_to(cr, side / 6, side / 2 - pen);
            cairo_line_to(cr, side / 2 - pen, side / 2 - pen);
            cairo_line_to(cr, side / 2 - pen, side / 6);
        }
        paint_colour(cr, COLOUR_PAPER);
        cairo_set_line_width(cr, 1.7 * pen);
        cairo_stroke_preserve(cr);
        paint_colour(cr, COLOUR_RED_INK);
        cairo_set_line_width(cr, pen);
        cairo_stroke(cr);
    }
    Box cell = plan_stand_box(plan, automap->cursor.at);
    panel->x = (int)floor(cell.x + (cell.width - side) / 2);
    panel->y = (int)floor(cell.y + (cell.height - side) / 2);
    panel->visible = box_contains(plan->box, cell.x + cell.width / 2, cell.y + cell.height / 2);
}

// The card moves to the top when it would cover the cursor.
static void paint_card(Automap *automap, const Plan *plan, const AutomapView *view)
{
    uint64_t hash = hash_number(automap->openings, automap->logbook->revision);
    hash = hash_bytes(hash, &automap->cursor, sizeof automap->cursor);
    if (hash != automap->card_hash) {
        automap->card_hash = hash;
        automap_gather_notes(automap, plan);
    }
    Box room = box_inset(plan->box, round(8 * automap->scale));
    CardPlace place = {MIN(680 * automap->scale, room.width), room.height * 0.45, automap->scale,
                       .turn = {.text = "More follows"}};
    Panel *panel = &automap->panels[AUTOMAP_CARD];
    card_update(&automap->card, panel, place, view->prompts, view->seconds);
    double low_y = room.y + room.height - panel->height;
    bool cursor_is_low = plan_cell_box(plan, automap->cursor.at).y + plan->cell > low_y;
    panel->x = (int)(room.x + (room.width - panel->width) / 2);
    panel->y = (int)(cursor_is_low ? room.y : low_y);
    panel->visible &= !automap->is_typing;
}

bool automap_paint(Automap *automap, const AutomapView *view)
{
    automap_lay_out(automap, view);
    Plan plan = automap_plan(automap);
    paint_sheet(automap, &plan);
    paint_cursor(automap, &plan);
    paint_card(automap, &plan, view);
    return card_has_next_page(&automap->card);
}
