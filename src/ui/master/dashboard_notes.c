#include "ui/master/dashboard_notes.h"

#include <math.h>

#include "ui/master/dashboard_button.h"
#include "ui/master/dashboard_framing.h"
#include "ui/print/sheet_notes.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/label.h"

#define HEADING_HEIGHT 32
#define FOLDED_HEIGHT 76
#define BUTTON_WIDTH 100
#define PAD 10
#define GAP 6

enum { FULL_MAX_BYTES = 1 << 16 }; // so that a huge note cannot stall a frame

static KeyEntry *entry_at(const DashboardKey *key, guint index)
{
    return &g_array_index(key->entries, KeyEntry, index);
}

static void clear_entry(void *entry)
{
    g_free(((KeyEntry *)entry)->text);
}

void dashboard_notes_clear(DashboardKey *key)
{
    g_clear_pointer(&key->entries, g_array_unref);
    *key = (DashboardKey){.chosen = NO_NOTE};
}

// They have the numbers of the printed key.
static void list_entries(DashboardKey *key, const Plan *plan)
{
    static const Prompts NO_KEYS;
    dashboard_notes_clear(key);
    key->level = plan->level;
    key->entries = g_array_new(FALSE, FALSE, sizeof(KeyEntry));
    g_array_set_clear_func(key->entries, clear_entry);
    const Level *level = plan_level(plan).level;
    g_autoptr(GArray) cells = sheet_notes_new(plan, "", &NO_KEYS);
    g_autoptr(GHashTable) by_cell = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < cells->len; i++) {
        SheetNote *cell = &g_array_index(cells, SheetNote, i);
        g_hash_table_insert(by_cell, GSIZE_TO_POINTER(level_index(level, cell->at)), cell);
    }
    for (guint i = 0; i < level->notes->len; i++) {
        const Note *note = &g_array_index(level->notes, Note, i);
        const SheetNote *cell =
            g_hash_table_lookup(by_cell, GSIZE_TO_POINTER(level_index(level, note->at)));
        const char *rest = NULL;
        bool repeats = g_str_equal(note_number(note->text, &rest).text, cell->number.text);
        KeyEntry entry = {(int)i, note->at, cell->number,
                          hints_expand(repeats ? rest : note->text, &NO_KEYS),
                          .order = (int)(cell - (const SheetNote *)cells->data)};
        g_array_append_val(key->entries, entry);
    }
    KeyEntry story = {STORY_NOTE, .text = dungeon_whole_story(plan->game->dungeon), .order = -1};
    if (story.text) {
        g_array_append_val(key->entries, story);
    }
}

static int compare_entries(const void *first, const void *second)
{
    const KeyEntry *a = first;
    const KeyEntry *b = second;
    if (a->is_present != b->is_present) {
        return b->is_present - a->is_present;
    }
    return a->order != b->order ? a->order - b->order : a->note - b->note;
}

static bool is_open(const DashboardKey *key, const KeyEntry *entry)
{
    return entry->is_present || entry->note == key->chosen;
}

static Box entry_box(const Dashboard *dashboard, const KeyEntry *entry)
{
    Box list = dashboard->layout.key;
    double pad = round(PAD * dashboard->layout.unit);
    return (Box){list.x + pad, list.y + entry->y - round(dashboard->key.scroll),
                 list.width - 2.4 * pad, entry->height};
}

static Box button_box(const Dashboard *dashboard, const KeyEntry *entry)
{
    double unit = dashboard->layout.unit;
    Box box = entry_box(dashboard, entry);
    return (Box){round(box.x + box.width - (BUTTON_WIDTH + 5) * unit), box.y + round(5 * unit),
                 round(BUTTON_WIDTH * unit), round(23 * unit)};
}

// Draws an entry's text, or only measures it if cr is NULL. Returns its height.
static double flow_text(cairo_t *cr, const Dashboard *dashboard, const KeyEntry *entry)
{
    double unit = dashboard->layout.unit;
    Box box = entry_box(dashboard, entry);
    double x = box.x + PAD * unit;
    double top = box.y + HEADING_HEIGHT * unit;
    TextStyle style = {FACE_BODY, 14.5 * unit, COLOUR_INK, .width = box.width - 2 * PAD * unit};
    if (!is_open(&dashboard->key, entry)) {
        g_autofree char *line = g_strdelimit(g_strndup(entry->text, LABEL_MAX_BYTES), "\n", ' ');
        style = (TextStyle){FACE_BODY, 13.5 * unit, COLOUR_TEXT, style.width, .max_lines = 2};
        return label_put(cr, line, style, x, top).height;
    }
    double height = 0;
    for (const char *rest = entry->text; *rest && rest - entry->text < FULL_MAX_BYTES;) {
        g_auto(Label) piece = label_fit(&rest, style, dashboard->layout.key.height);
        if (cr) {
            label_draw(cr, &piece, x, top + height);
        }
        height += piece.height;
    }
    return height;
}

static void measure(Dashboard *dashboard)
{
    DashboardKey *key = &dashboard->key;
    double unit = dashboard->layout.unit;
    g_array_sort(key->entries, compare_entries);
    key->height = 0;
    for (guint i = 0; i < key->entries->len; i++) {
        KeyEntry *entry = entry_at(key, i);
        entry->y = key->height;
        entry->height = ceil(is_open(key, entry)
                                 ? (HEADING_HEIGHT + PAD) * unit + flow_text(NULL, dashboard, entry)
                                 : FOLDED_HEIGHT * unit);
        key->height += entry->height + round(GAP * unit);
    }
}

void dashboard_notes_lay_out(Dashboard *dashboard, const DashboardView *view)
{
    DashboardKey *key = &dashboard->key;
    Plan plan = dashboard_plan(dashboard, view);
    if (!key->entries || key->level != dashboard->level) {
        list_entries(key, &plan);
    }
    Place party = view->game->walker.pose.place;
    const GArray *notes = plan_level(&plan).level->notes;
    uint64_t room = 0;
    for (guint i = 0; i < key->entries->len; i++) {
        KeyEntry *entry = entry_at(key, i);
        entry->is_present = entry->note >= 0 && party.level == key->level &&
                            area_contains(g_array_index(notes, Note, entry->note).area, party.at);
        room += entry->is_present ? hash_number(1, (uint64_t)entry->note) : 0;
    }
    if (room != key->party_room && room != 0) {
        key->scroll = 0;
    }
    key->party_room = room;
    uint64_t layout =
        hash_number(hash_number(dashboard_hash(dashboard), room), (uint64_t)key->chosen);
    if (layout != key->layout) {
        key->layout = layout;
        measure(dashboard);
    }
    for (guint i = 0; key->seeks_chosen && i < key->entries->len; i++) {
        key->scroll = entry_at(key, i)->note == key->chosen ? entry_at(key, i)->y : key->scroll;
    }
    key->seeks_chosen = false;
    dashboard_notes_scroll(dashboard, 0);
}

void dashboard_notes_scroll(Dashboard *dashboard, double pixels)
{
    DashboardKey *key = &dashboard->key;
    key->scroll = MAX(0, MIN(key->scroll + pixels, key->height - dashboard->layout.key.height));
}

void dashboard_notes_choose(Dashboard *dashboard, int note)
{
    dashboard->key.chosen = note;
    dashboard->key.seeks_chosen = true;
}

const KeyEntry *dashboard_notes_hovered(const Dashboard *dashboard, bool *is_on_button)
{
    bool is_inside =
        dashboard->menu.count == 0 && dashboard_points_at(dashboard, dashboard->layout.key);
    for (guint i = 0; is_inside && i < dashboard->key.entries->len; i++) {
        const KeyEntry *entry = entry_at(&dashboard->key, i);
        if (dashboard_points_at(dashboard, entry_box(dashboard, entry))) {
            *is_on_button =
                entry->note >= 0 && dashboard_points_at(dashboard, button_box(dashboard, entry));
            return entry;
        }
    }
    *is_on_button = false;
    return NULL;
}

const KeyEntry *dashboard_notes_present(const Dashboard *dashboard)
{
    const DashboardKey *key = &dashboard->key;
    return key->entries->len > 0 && entry_at(key, 0)->is_present ? entry_at(key, 0) : NULL;
}

static void paint_heading(cairo_t *cr, const Dashboard *dashboard, const Game *game,
                          const KeyEntry *entry)
{
    static const char *const KINDS[NOTE_KIND_COUNT] = {"Read aloud", "For you", "Spoiler"};
    double unit = dashboard->layout.unit;
    Box box = entry_box(dashboard, entry);
    double x = box.x + PAD * unit;
    double y = box.y + 17 * unit;
    bool is_pale = is_open(&dashboard->key, entry);
    TextStyle style = {FACE_BOLD, 11.5 * unit, .colour = is_pale ? COLOUR_SEPIA : COLOUR_DIM};
    if (entry->note == STORY_NOTE) {
        label_put_middle(cr, "Background", style, x, y);
        return;
    }
    const GArray *notes = dungeon_level(game->dungeon, dashboard->level)->notes;
    NoteKind kind = g_array_index(notes, Note, entry->note).kind;
    double half_width = MAX(10, 2.5 + 3.8 * (double)strlen(entry->number.text)) * unit;
    sheet_notes_tinted_badge(cr, entry->number, x + half_width, y, 10 * unit, false, COLOUR_NUMBER);
    if (kind == NOTE_SPOILER) {
        style.colour = is_pale ? COLOUR_RED_INK : COLOUR_DANGER;
    }
    g_autofree char *words = g_strconcat(entry->is_present ? "Here · " : "", KINDS[kind], NULL);
    label_put_middle(cr, words, style, x + 2 * half_width + 7 * unit, y);
}

static void paint_entry(cairo_t *cr, const Dashboard *dashboard, const Game *game,
                        const KeyEntry *entry)
{
    double unit = dashboard->layout.unit;
    Box box = entry_box(dashboard, entry);
    bool is_on_button = false;
    bool is_hovered = dashboard_notes_hovered(dashboard, &is_on_button) == entry;
    Colour paper = entry->is_present ? COLOUR_PAPER : COLOUR_PARCHMENT;
    paint_box(cr, box, 4 * unit, is_open(&dashboard->key, entry) ? paper : 0x271F16FFU);
    if (is_hovered) {
        paint_outline(cr, box, 4 * unit, MAX(1, round(unit)), COLOUR_GOLD);
    }
    paint_heading(cr, dashboard, game, entry);
    flow_text(cr, dashboard, entry);
    if (entry->note >= 0) {
        bool is_shown = master_note_is_shown(game, dashboard->level, entry->note);
        Choice choice = {is_shown ? "Withdraw" : "Show",
                         .key = entry == dashboard_notes_present(dashboard) ? 'n' : '\0'};
        dashboard_button_draw(
            cr, button_box(dashboard, entry), unit, &choice,
            (ButtonLook){is_hovered && is_on_button, .lit = is_shown ? COLOUR_GOOD : 0});
    }
}

static bool is_in_view(const Dashboard *dashboard, const KeyEntry *entry)
{
    return entry->y + entry->height > dashboard->key.scroll &&
           entry->y < dashboard->key.scroll + dashboard->layout.key.height;
}

void dashboard_notes_paint(Dashboard *dashboard, const DashboardView *view)
{
    const DashboardKey *key = &dashboard->key;
    bool is_on_button = false;
    const KeyEntry *hovered = dashboard_notes_hovered(dashboard, &is_on_button);
    const int state[] = {key->level, (int)round(key->scroll), hovered ? hovered->note : NO_NOTE,
                         is_on_button};
    uint64_t hash = hash_bytes(key->layout, state, sizeof state);
    for (guint i = 0; i < key->entries->len; i++) {
        const KeyEntry *entry = entry_at(key, i);
        if (entry->note >= 0 && is_in_view(dashboard, entry)) {
            hash = hash_number(hash, master_note_is_shown(view->game, key->level, entry->note));
        }
    }
    if (!panel_is_stale(&dashboard->panels[PANEL_KEY], hash)) {
        return;
    }
    double unit = dashboard->layout.unit;
    Box box = dashboard->layout.key;
    g_autoptr(cairo_t) cr = dashboard_paint_panel(&dashboard->panels[PANEL_KEY], box);
    paint_box(cr, box, 0, COLOUR_DASHBOARD);
    paint_box(cr, (Box){box.x, box.y, 1, box.height}, 0, COLOUR_BRONZE);
    for (guint i = 0; i < key->entries->len; i++) {
        if (is_in_view(dashboard, entry_at(key, i))) {
            paint_entry(cr, dashboard, view->game, entry_at(key, i));
        }
    }
    if (key->entries->len == 0) {
        label_put_middle(cr, "This level has no notes.",
                         (TextStyle){FACE_BODY, 14 * unit, COLOUR_DIM, .align = ALIGN_CENTRE},
                         box.x + box.width / 2, box.y + 40 * unit);
    }
    double line = 20 * unit;
    paint_scroll_bar(cr, (Box){box.x + box.width - 14 * unit, box.y, 14 * unit, box.height - 4},
                     unit, (int)(key->scroll / line), (int)(box.height / line),
                     (int)(key->height / line));
}
