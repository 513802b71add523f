#include "ui/master/dashboard_warnings.h"

#include <math.h>

#include "ui/master/dashboard_framing.h"
#include "ui/widgets/label.h"

#define BANNER_WIDTH 640

enum { MOST_BANNERS = 3 };

// "2 ahead, 1 to the left", as the party faces.
static void describe_bearing(GString *text, const Game *game, Spot spot)
{
    static const char *const WAYS[DIRECTION_COUNT] = {"ahead", "to the right", "behind",
                                                      "to the left"};
    Pose party = game->walker.pose;
    Point offset = level_offset(game_level(game), party.place.at, spot.place.at);
    const char *comma = "";
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        Point way = direction_offset(direction_turn(party.facing, turns));
        int cells = way.x * offset.x + way.y * offset.y;
        if (cells > 0) {
            g_string_append_printf(text, "%s%d %s", comma, cells, WAYS[turns]);
            comma = ", ";
        }
    }
    if (spot.on_side) {
        g_string_append_printf(text, "%sin the wall %s", comma,
                               WAYS[direction_turn(spot.side, -(int)party.facing)]);
    } else if (!comma[0]) {
        g_string_append(text, "right here");
    }
}

// What the map says of the very cell: of a trap, the note that makes it one. NULL if nothing.
static const Note *warning_note(const Game *game, MasterWarning warning)
{
    Place place = warning.spot.place;
    const GArray *notes = dungeon_level(game->dungeon, place.level)->notes;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (point_equal(note->at, place.at) &&
            (warning.kind == WARNING_TRAP ? master_note_is_trap(note)
                                          : note->kind == NOTE_SPOILER)) {
            return note;
        }
    }
    return NULL;
}

// A room's trap has no one cell, and so no bearing.
static char *warning_title(const Game *game, MasterWarning warning, const Note *note)
{
    if (warning.kind == WARNING_TRAP && note && note->area.width * note->area.height > 1) {
        bool is_inside = area_contains(note->area, game->walker.pose.place.at);
        return g_strdup(is_inside ? "TRAP: in this room" : "TRAP: in the next room");
    }
    Cell cell = dungeon_cell(game->dungeon, warning.spot.place);
    SideKind kind = warning.spot.on_side ? cell_side(cell, warning.spot.side) : cell.door;
    const char *secret = SIDE_TRAITS[kind].hidden ? SIDE_TRAITS[kind].name : "secret";
    GString *text = g_string_new(warning.kind == WARNING_TRAP ? "trap" : secret);
    g_string_append(g_string_ascii_up(text), ": ");
    describe_bearing(text, game, warning.spot);
    return g_string_free(text, FALSE);
}

typedef struct Banner {
    Label title;
    Label detail;
    double height;
} Banner;

// They lie at the top of the plan, unless that would cover the party.
void dashboard_warnings_paint(Dashboard *dashboard, const DashboardView *view)
{
    MasterWarning warnings[MASTER_MAX_WARNINGS];
    Plan plan = dashboard_plan(dashboard, view);
    Panel *panel = &dashboard->panels[PANEL_WARNINGS];
    Box party = plan_cell_box(&plan, view->game->walker.pose.place.at);
    bool is_low = party.y < plan.box.y + 0.4 * plan.box.height;
    uint64_t hash =
        hash_number(hash_number(dashboard_hash(dashboard), view->game->revision), is_low);
    // A hidden panel has no pixels to tell whether it is stale.
    if (hash == panel->hash) {
        return;
    }
    panel->hash = hash;
    int count = master_warnings(view->game, warnings);
    count = MIN(count, MOST_BANNERS);
    panel->visible = count > 0;
    if (!panel->visible) {
        return;
    }
    double unit = dashboard->layout.unit;
    double pad = round(8 * unit);
    double width = round(MIN(BANNER_WIDTH * unit, plan.box.width - 2 * pad));
    double room = width - 8 * pad;
    Banner banners[MOST_BANNERS];
    double height = 0;
    for (int i = 0; i < count; i++) {
        const Note *note = warning_note(view->game, warnings[i]);
        g_autofree char *title = warning_title(view->game, warnings[i], note);
        const char *text = !note                              ? NULL
                           : warnings[i].kind == WARNING_TRAP ? master_note_trap_line(note)
                                                              : note->text;
        g_autofree char *detail =
            text ? g_strdelimit(g_strndup(text, LABEL_MAX_BYTES), "\n", ' ') : NULL;
        Banner *banner = &banners[i];
        banner->title =
            label_make(title, (TextStyle){FACE_BOLD, 17 * unit, 0xFFFFFFFFU, room, .max_lines = 1});
        banner->detail =
            label_make(detail ? detail : "", (TextStyle){FACE_PLAIN, 13 * unit, COLOUR_PAPER, room,
                                                         .max_lines = i == 0 ? 3 : 1});
        banner->height =
            ceil(banner->title.height + (detail ? banner->detail.height : 0) + 2 * pad);
        height += banner->height + pad / 2;
    }
    Box box = {round(plan.box.x + (plan.box.width - width) / 2),
               round(is_low ? plan.box.y + plan.box.height - height - pad : plan.box.y + pad),
               width, height};
    g_autoptr(cairo_t) cr = dashboard_paint_panel(panel, box);
    for (int i = 0; i < count; i++) {
        bool is_trap = warnings[i].kind == WARNING_TRAP;
        box.height = banners[i].height;
        paint_box(cr, box, 6 * unit, is_trap ? COLOUR_RED_INK : COLOUR_SECRET);
        paint_outline(cr, box, 5 * unit, ceil(2 * unit), COLOUR_PAPER);
        label_put_middle(cr, is_trap ? "⚠" : "S",
                         (TextStyle){FACE_BOLD, 26 * unit, 0xFFE27AFFU, .align = ALIGN_CENTRE},
                         box.x + 3.4 * pad, box.y + box.height / 2);
        label_draw(cr, &banners[i].title, box.x + 6.5 * pad, box.y + pad);
        label_draw(cr, &banners[i].detail, box.x + 6.5 * pad,
                   box.y + pad + banners[i].title.height);
        label_clear(&banners[i].title);
        label_clear(&banners[i].detail);
        box.y += box.height + pad / 2;
    }
}
