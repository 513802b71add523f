#include "ui/automap/automap.h"

#include <math.h>

#include "base/text.h"
#include "ui/automap/automap_paint.h"

// Lengths are in pixels of a 1280x720 window.
#define OPENING_CELL_MIN 18
#define OPENING_CELL_MAX 44
#define LARGEST_CELL 110
#define CURSOR_MIN_STEP 5
#define DRAG_SLACK 5

enum { NOTE_MAX_CHARACTERS = 240 };

Automap *automap_new(bool reveal)
{
    Automap *automap = g_new0(Automap, 1);
    automap->reveal = reveal;
    automap->draft = g_string_new(NULL);
    automap->composition = g_string_new(NULL);
    return automap;
}

void automap_free(Automap *automap)
{
    if (!automap) {
        return;
    }
    for (int i = 0; i < AUTOMAP_PANEL_COUNT; i++) {
        panel_clear(&automap->panels[i]);
    }
    card_clear(&automap->card);
    g_string_free(automap->draft, TRUE);
    g_string_free(automap->composition, TRUE);
    g_free(automap->message);
    g_free(automap);
}

const Panel *automap_panels(const Automap *automap)
{
    return automap->panels;
}

void automap_say(Automap *automap, const char *text)
{
    g_free(automap->message);
    automap->message = g_strdup(text);
}

static const Level *shown_level(const Automap *automap)
{
    return dungeon_level(automap->game->dungeon, automap->cursor.level);
}

static void pan_to(Automap *automap, double x, double y)
{
    automap->middle_x = CLAMP(x, 0, shown_level(automap)->width);
    automap->middle_y = CLAMP(y, 0, shown_level(automap)->height);
}

static void put_cursor(Automap *automap, double x, double y)
{
    automap->cursor.at = (Point){(int)CLAMP(x, 0, shown_level(automap)->width - 1),
                                 (int)CLAMP(y, 0, shown_level(automap)->height - 1)};
}

// Pans just enough to keep the cursor away from the edges.
static void show_cursor(Automap *automap)
{
    double reach_x = MAX(0, 0.4 * automap->plan_box.width / automap->cell - 0.5);
    double reach_y = MAX(0, 0.4 * automap->plan_box.height / automap->cell - 0.5);
    double x = automap->cursor.at.x + 0.5;
    double y = automap->cursor.at.y + 0.5;
    pan_to(automap, CLAMP(automap->middle_x, x - reach_x, x + reach_x),
           CLAMP(automap->middle_y, y - reach_y, y + reach_y));
}

// The view's centre on one axis: as near the cursor as possible without showing extra blank paper.
static double framing_middle(int first, int length, int cursor, double shown)
{
    double slack = MAX(0, length / 2.0 + 2 - shown / 2);
    double middle = first + length / 2.0;
    return CLAMP(cursor + 0.5, middle - slack, middle + slack);
}

// Fits the explored part of the level if it stays legible; otherwise shows the area around the
// cursor.
static void show_level(Automap *automap, int level)
{
    automap->cursor.level = level;
    Plan plan = automap_plan(automap);
    Area known = plan_known_area(&plan);
    double fitting = plan_fitting_cell(known, plan.box.width * 0.85, plan.box.height * 0.85,
                                       OPENING_CELL_MAX * automap->scale);
    if (!automap->zoom_is_chosen) {
        automap->cell = MAX(fitting, round(OPENING_CELL_MIN * automap->scale));
    }
    Place walker = automap->game->walker.pose.place;
    if (level == walker.level) {
        automap->cursor = walker;
    } else if (!area_contains(known, automap->cursor.at)) {
        put_cursor(automap, known.at.x + known.width / 2.0, known.at.y + known.height / 2.0);
    }
    Point at = automap->cursor.at;
    pan_to(automap, framing_middle(known.at.x, known.width, at.x, plan.box.width / automap->cell),
           framing_middle(known.at.y, known.height, at.y, plan.box.height / automap->cell));
}

void automap_open(Automap *automap, const Game *game, const Logbook *logbook,
                  const AutomapView *view)
{
    automap->game = game;
    automap->logbook = logbook;
    automap->openings++;
    automap->cursor = game->walker.pose.place;
    automap->is_typing = automap->is_pressed = false;
    automap_say(automap, NULL);
    automap_lay_out(automap, view);
    show_level(automap, automap->cursor.level);
}

static void change_level(Automap *automap, int step)
{
    int level = automap_next_level(automap, step);
    if (level >= 0) {
        show_level(automap, level);
    } else {
        automap_say(automap, step < 0 ? "You know no level above this one."
                                      : "You know no level below this one.");
    }
}

// Zooms around `fixed`.
static void zoom(Automap *automap, bool inward, PlanPoint fixed)
{
    Box box = automap->plan_box;
    const Level *level = shown_level(automap);
    double old = automap->cell;
    bool all_is_shown = level->width * old <= box.width && level->height * old <= box.height;
    if (inward && old < LARGEST_CELL * automap->scale) {
        automap->cell = plan_zoomed_cell(old, true);
    } else if (!inward && !(all_is_shown && old <= OPENING_CELL_MIN * automap->scale)) {
        automap->cell = plan_zoomed_cell(old, false);
    }
    automap->zoom_is_chosen = true;
    double change = 1 / old - 1 / automap->cell;
    pan_to(automap, automap->middle_x + (fixed.x - box.x - box.width / 2) * change,
           automap->middle_y + (fixed.y - box.y - box.height / 2) * change);
}

static void zoom_at_cursor(Automap *automap, bool inward)
{
    Plan plan = automap_plan(automap);
    Box cell = plan_cell_box(&plan, automap->cursor.at);
    PlanPoint fixed = {cell.x + cell.width / 2, cell.y + cell.height / 2};
    // If the cursor is out of view, zoom around the centre instead.
    if (!box_contains(plan.box, fixed.x, fixed.y)) {
        fixed = (PlanPoint){plan.box.x + plan.box.width / 2, plan.box.y + plan.box.height / 2};
    }
    zoom(automap, inward, fixed);
    const Level *level = shown_level(automap);
    // Centre the level once all of it fits.
    if (!inward && level->width * automap->cell <= plan.box.width &&
        level->height * automap->cell <= plan.box.height) {
        pan_to(automap, level->width / 2.0, level->height / 2.0);
    }
}

static void move_cursor(Automap *automap, Direction direction)
{
    double cells = ceil(CURSOR_MIN_STEP * automap->scale / automap->cell);
    Point offset = direction_offset(direction);
    put_cursor(automap, automap->cursor.at.x + offset.x * cells,
               automap->cursor.at.y + offset.y * cells);
    show_cursor(automap);
}

static AutomapRequestKind choose_cursor(Automap *automap)
{
    KnownLevel known = known_level(automap->game, automap->cursor.level, automap->reveal);
    if (place_equal(automap->cursor, automap->game->walker.pose.place)) {
        return AUTOMAP_CLOSE;
    }
    if (!known_is_explored(&known, automap->cursor.at) ||
        !floor_is_walkable(known_cell(&known, automap->cursor.at).floor)) {
        automap_say(automap, "Choose some floor that you have seen.");
        return AUTOMAP_NOTHING;
    }
    return AUTOMAP_TRAVEL;
}

static void start_typing(Automap *automap)
{
    const char *note = logbook_note(automap->logbook, automap->cursor);
    g_string_assign(automap->draft, note ? note : "");
    g_string_truncate(automap->composition, 0);
    automap->is_typing = true;
    automap->is_pressed = false;
    show_cursor(automap);
}

AutomapRequest automap_act(Automap *automap, Action action)
{
    static const Direction DIRECTIONS[] = {NORTH, SOUTH, WEST, EAST};
    AutomapRequest request = {AUTOMAP_NOTHING, automap->cursor, automap->draft->str};
    automap_say(automap, NULL);
    if (automap->is_typing) {
        automap->is_typing = action != ACTION_ACCEPT && action != ACTION_CANCEL;
        request.kind = action == ACTION_ACCEPT ? AUTOMAP_SET_NOTE : AUTOMAP_NOTHING;
    } else if (action >= ACTION_UP && action <= ACTION_RIGHT) {
        move_cursor(automap, DIRECTIONS[action - ACTION_UP]);
    } else if (action == ACTION_MAP_ZOOM_IN || action == ACTION_MAP_ZOOM_OUT) {
        zoom_at_cursor(automap, action == ACTION_MAP_ZOOM_IN);
    } else if (action == ACTION_LEVEL_UP || action == ACTION_LEVEL_DOWN) {
        change_level(automap, action == ACTION_LEVEL_UP ? -1 : 1);
    } else if (action == ACTION_NOTE) {
        start_typing(automap);
        request.text = NULL;
    } else if (action == ACTION_ACCEPT) {
        request.kind = choose_cursor(automap);
    } else if (action == ACTION_CANCEL || action == ACTION_MAP) {
        request.kind = AUTOMAP_CLOSE;
    }
    return request;
}

void automap_press(Automap *automap, double x, double y)
{
    automap->is_pressed = !automap->is_typing;
    automap->is_dragging = false;
    automap->pointer = (PlanPoint){x, y};
}

void automap_move(Automap *automap, double x, double y)
{
    PlanPoint by = {x - automap->pointer.x, y - automap->pointer.y};
    automap->is_dragging |= hypot(by.x, by.y) > DRAG_SLACK * automap->scale;
    if (automap->is_pressed && automap->is_dragging) {
        pan_to(automap, automap->middle_x - by.x / automap->cell,
               automap->middle_y - by.y / automap->cell);
        automap->pointer = (PlanPoint){x, y};
    }
}

static AutomapRequest click(Automap *automap, PlanPoint at)
{
    static const Action BUTTON_ACTIONS[AUTOMAP_BUTTON_COUNT] = {ACTION_LEVEL_UP, ACTION_LEVEL_DOWN,
                                                                ACTION_CANCEL};
    for (AutomapButton button = 0; (int)button < AUTOMAP_BUTTON_COUNT; button++) {
        if (box_contains(automap_button_box(automap, button), at.x, at.y)) {
            return automap_act(automap, BUTTON_ACTIONS[button]);
        }
    }
    const Panel *card = &automap->panels[AUTOMAP_CARD];
    bool has_pages = automap->card.page_start > 0 || card_has_next_page(&automap->card);
    Plan plan = automap_plan(automap);
    if (has_pages && box_contains((Box){card->x, card->y, card->width, card->height}, at.x, at.y)) {
        card_turn_page(&automap->card);
    } else if (box_contains(plan.box, at.x, at.y)) {
        Point chosen = automap->cursor.at;
        Point clicked = plan_cell_under(&plan, at.x, at.y);
        if (point_equal(clicked, chosen)) {
            return automap_act(automap, ACTION_ACCEPT);
        }
        automap_say(automap, NULL);
        put_cursor(automap, clicked.x, clicked.y);
    }
    return (AutomapRequest){0};
}

AutomapRequest automap_release(Automap *automap)
{
    bool is_click = automap->is_pressed && !automap->is_dragging;
    automap->is_pressed = false;
    return is_click ? click(automap, automap->pointer) : (AutomapRequest){0};
}

bool automap_is_typing(const Automap *automap)
{
    return automap->is_typing;
}

void automap_type(Automap *automap, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_string_truncate(automap->composition, 0);
    glong room = NOTE_MAX_CHARACTERS - g_utf8_strlen(automap->draft->str, -1);
    for (const char *at = printable; automap->is_typing && *at; at = g_utf8_next_char(at)) {
        if (room-- <= 0) {
            automap_say(automap, "The note is full.");
            return;
        }
        g_string_append_unichar(automap->draft, g_utf8_get_char(at));
    }
}

void automap_compose(Automap *automap, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_string_assign(automap->composition, printable);
}

void automap_backspace(Automap *automap)
{
    GString *draft = automap->draft;
    if (automap->is_typing && draft->len > 0) {
        g_string_truncate(draft, (gsize)(g_utf8_prev_char(draft->str + draft->len) - draft->str));
        automap_say(automap, NULL);
    }
}

bool automap_update(Automap *automap, const AutomapView *view)
{
    return automap_paint(automap, view);
}
