#include "ui/master/dashboard_notices.h"

#include <math.h>

#include "ui/automap/automap_words.h"
#include "ui/master/dashboard_choices.h"
#include "ui/master/dashboard_framing.h"
#include "ui/master/dashboard_tokens.h"
#include "ui/widgets/label.h"

// It takes whichever end of the plan the warnings leave free.
static void paint_message(Dashboard *dashboard, const DashboardView *view)
{
    Panel *panel = &dashboard->panels[PANEL_MESSAGE];
    panel->visible = dashboard->message && view->now < dashboard->message_until;
    if (!panel->visible) {
        return;
    }
    double unit = dashboard->layout.unit;
    double pad = round(12 * unit);
    Box room = box_inset(dashboard->layout.plan, pad);
    if (panel_is_stale(panel, hash_text(dashboard_hash(dashboard), dashboard->message))) {
        g_auto(Label) label =
            label_make(dashboard->message, (TextStyle){FACE_PLAIN, 14 * unit, COLOUR_TEXT,
                                                       room.width - 4 * pad, .max_lines = 6});
        Box box = {0, 0, ceil(label.width + 3 * pad), ceil(label.height + 2 * pad)};
        g_autoptr(cairo_t) cr = panel_paint(panel, box);
        paint_frame(cr, box, unit);
        label_draw(cr, &label, 1.5 * pad, pad);
    }
    const Panel *warnings = &dashboard->panels[PANEL_WARNINGS];
    bool is_high = warnings->visible && warnings->y > room.y;
    panel->x = (int)(room.x + (room.width - panel->width) / 2);
    panel->y = (int)(is_high ? room.y : room.y + room.height - panel->height);
}

static char *status_words(const Dashboard *dashboard, const DashboardView *view)
{
    Plan plan = dashboard_plan(dashboard, view);
    Target target = dashboard->menu.count > 0 ? dashboard->menu.target
                                              : dashboard_target_at(&plan, dashboard->pointer);
    if (!target.exists || dungeon_cell(view->game->dungeon, target.place).floor == FLOOR_ROCK) {
        return g_strdup("Click a cell, door or token. Drop a picture to stand a figure.");
    }
    GString *text = g_string_new(NULL);
    const Token *token = dashboard_token_by_id(view->game, target.token);
    if (token) {
        g_string_append_printf(text, "%s (%s) · ", dashboard_token_name(token),
                               token->is_shown ? "shown" : "hidden");
    }
    if (target.has_door && master_door_is_locked(view->game, target.door)) {
        g_string_append(text, "Locked · ");
    }
    automap_describe_cell(text, view->game, target.place, true);
    return g_string_free(text, FALSE);
}

static void paint_status(Dashboard *dashboard, const DashboardView *view)
{
    static const struct {
        Colour colour;
        const char *name;
    } SWATCHES[] = {
        {COLOUR_SIGHT, "In sight"}, {0, "On their map"}, {COLOUR_UNMAPPED_PAPER, "Unknown"}};
    g_autofree char *words = status_words(dashboard, view);
    Panel *panel = &dashboard->panels[PANEL_STATUS];
    if (!panel_is_stale(panel, hash_text(dashboard_hash(dashboard), words))) {
        return;
    }
    double unit = dashboard->layout.unit;
    Box box = dashboard->layout.status;
    double y = box.y + box.height / 2;
    g_autoptr(cairo_t) cr = dashboard_paint_panel(panel, box);
    paint_box(cr, box, 0, COLOUR_DASHBOARD);
    paint_box(cr, (Box){0, box.y, box.width, 1}, 0, COLOUR_BRONZE);
    double x = box.width;
    for (int i = G_N_ELEMENTS(SWATCHES) - 1; i >= 0; i--) {
        x = label_put_middle(cr, SWATCHES[i].name,
                             (TextStyle){FACE_PLAIN, 12 * unit, COLOUR_DIM, .align = ALIGN_RIGHT},
                             x - 12 * unit, y)
                .x -
            17 * unit;
        Box swatch = {round(x), round(y - 6 * unit), round(12 * unit), round(12 * unit)};
        paint_box(cr, swatch, 0, COLOUR_PAPER);
        cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
        paint_box(cr, swatch, 0, SWATCHES[i].colour);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    }
    label_put_middle(
        cr, words,
        (TextStyle){FACE_PLAIN, 13 * unit, COLOUR_TEXT, MAX(1, x - 24 * unit), .max_lines = 1},
        12 * unit, y);
}

// The box itself is left clear, for the window to draw in.
static void paint_preview(Dashboard *dashboard, const DashboardView *view)
{
    const char *alarm = !view->has_players_window           ? "The players' window is closed"
                        : master_is_blacked_out(view->game) ? "The players' screen is black"
                                                            : NULL;
    Panel *panel = &dashboard->panels[PANEL_PREVIEW];
    if (!panel_is_stale(panel, hash_text(dashboard_hash(dashboard), alarm))) {
        return;
    }
    double unit = dashboard->layout.unit;
    Box frame = dashboard->layout.preview_frame;
    Box hole = dashboard->layout.preview;
    g_autoptr(cairo_t) cr = dashboard_paint_panel(panel, frame);
    paint_box(cr, frame, 0, COLOUR_DASHBOARD);
    paint_box(cr, (Box){frame.x, frame.y, 1, frame.height}, 0, COLOUR_BRONZE);
    paint_box(cr, box_inset(hole, -ceil(2 * unit)), 2 * unit,
              alarm ? COLOUR_DANGER : COLOUR_BRONZE);
    label_put_middle(cr, alarm ? alarm : "What the players see",
                     (TextStyle){FACE_PLAIN, 12 * unit, alarm ? COLOUR_DANGER : COLOUR_DIM,
                                 .align = ALIGN_CENTRE},
                     hole.x + hole.width / 2, hole.y + hole.height + 14 * unit);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    paint_box(cr, hole, 0, COLOUR_NIGHT);
}

void dashboard_notices_paint(Dashboard *dashboard, const DashboardView *view)
{
    paint_message(dashboard, view);
    paint_status(dashboard, view);
    paint_preview(dashboard, view);
}
