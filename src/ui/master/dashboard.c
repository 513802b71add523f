#include "ui/master/dashboard.h"

#include <math.h>

#include "ui/master/dashboard_choices.h"
#include "ui/master/dashboard_framing.h"
#include "ui/master/dashboard_menu.h"
#include "ui/master/dashboard_notes.h"
#include "ui/master/dashboard_notices.h"
#include "ui/master/dashboard_plan.h"
#include "ui/master/dashboard_tokens.h"
#include "ui/master/dashboard_tools.h"
#include "ui/master/dashboard_warnings.h"

#define DRAG_SLACK 5
#define SCROLL_STEP 60
#define MESSAGE_SECONDS 4.0
#define READING_SPEED 15.0 // characters a second

static const DeskRequest NO_REQUEST;

MasterDesk *desk_new(void)
{
    MasterDesk *desk = g_new0(MasterDesk, 1);
    desk->pictures = desk_pictures_new();
    desk->pointer = (PlanPoint){-1, -1};
    return desk;
}

void desk_free(MasterDesk *desk)
{
    if (!desk) {
        return;
    }
    for (int i = 0; i < DESK_PANEL_COUNT; i++) {
        panel_clear(&desk->panels[i]);
    }
    panel_clear(&desk->bare_plan);
    desk_notes_clear(&desk->key);
    g_hash_table_unref(desk->pictures);
    g_free(desk->message);
    g_free(desk);
}

static void catch_up(MasterDesk *desk, const DeskView *view)
{
    desk_frame(desk, view);
    desk_notes_lay_out(desk, view);
}

// The plan stays where it was, which is what an author who has just saved the map wants.
void desk_reset(MasterDesk *desk, const DeskView *view)
{
    desk->resets++;
    desk->menu.count = 0;
    desk->is_pressed = desk->is_dragging = false;
    desk_notes_clear(&desk->key);
    g_hash_table_remove_all(desk->pictures);
    catch_up(desk, view);
    desk_pan_to(desk, view, desk->middle_x, desk->middle_y);
}

static Target target_of_pointer(const MasterDesk *desk, const DeskView *view)
{
    Plan plan = desk_plan(desk, view);
    return desk_target_at(&plan, desk->pointer);
}

static DeskRequest carry_out(MasterDesk *desk, const DeskView *view, Choice choice)
{
    Box box = desk->layout.plan;
    desk->menu.count = 0;
    switch (choice.errand) {
    case ERRAND_REQUEST:
        return choice.request;
    case ERRAND_LEVEL_UP:
    case ERRAND_LEVEL_DOWN:
        desk_fit_level(desk, view, desk->level + (choice.errand == ERRAND_LEVEL_UP ? -1 : 1));
        break;
    case ERRAND_ZOOM_IN:
    case ERRAND_ZOOM_OUT:
        desk_zoom(desk, view, choice.errand == ERRAND_ZOOM_IN,
                  (PlanPoint){box.x + box.width / 2, box.y + box.height / 2});
        break;
    case ERRAND_FIT:
        desk_fit_level(desk, view, desk->level);
        break;
    case ERRAND_FIND_PARTY:
        desk_find_party(desk, view);
        break;
    case ERRAND_PICK_PROP:
        desk_list_props(&desk->menu, view->game,
                        (Target){true, .place = choice.request.action.spot.place});
        desk_menu_place(desk, desk->pointer);
        break;
    case ERRAND_READ_NOTE:
        desk_notes_choose(desk, choice.request.action.index);
        break;
    }
    return NO_REQUEST;
}

void desk_press(MasterDesk *desk, const DeskView *view, DeskButton button, double x, double y)
{
    catch_up(desk, view);
    desk->pointer = desk->pressed_at = (PlanPoint){x, y};
    desk->is_dragging = false;
    desk->is_pressed = true;
    desk->drag = DRAG_NONE;
    if (desk->menu.count > 0 && !desk_points_at(desk, desk->menu.box)) {
        desk->menu.count = 0;
        // A click that closes the menu does nothing else, unless it asks for another.
        desk->is_pressed = button == DESK_MENU_BUTTON;
    }
    if (desk->menu.count > 0) {
        return;
    }
    Target target = button == DESK_MAIN_BUTTON ? target_of_pointer(desk, view) : (Target){0};
    desk->dragged_token = target.token;
    if (target.token) {
        desk->drag = DRAG_TOKEN;
    } else if (target.exists && place_equal(target.place, view->game->walker.pose.place)) {
        desk->drag = DRAG_PARTY;
    } else if (desk_points_at(desk, desk->layout.plan)) {
        desk->drag = DRAG_PLAN;
    } else if (desk_points_at(desk, desk->layout.key)) {
        desk->drag = DRAG_KEY;
    }
}

void desk_move(MasterDesk *desk, const DeskView *view, double x, double y)
{
    catch_up(desk, view);
    PlanPoint from = desk->is_dragging ? desk->pointer : desk->pressed_at;
    desk->pointer = (PlanPoint){x, y};
    desk->is_dragging |= desk->is_pressed && desk->drag != DRAG_NONE &&
                         hypot(x - from.x, y - from.y) > DRAG_SLACK * desk->layout.unit;
    Box key = desk->layout.key;
    if (desk->is_dragging && desk->drag == DRAG_PLAN) {
        desk_pan_to(desk, view, desk->middle_x - (x - from.x) / desk->cell,
                    desk->middle_y - (y - from.y) / desk->cell);
    } else if (desk->is_dragging && desk->drag == DRAG_KEY) {
        bool is_on_bar = desk->pressed_at.x > key.x + key.width - 14 * desk->layout.unit;
        desk_notes_scroll(desk, (y - from.y) * (is_on_bar ? desk->key.height / key.height : -1));
    }
}

static DeskRequest drop(const MasterDesk *desk, const DeskView *view)
{
    Target target = target_of_pointer(desk, view);
    if (!target.exists || (desk->drag != DRAG_TOKEN && desk->drag != DRAG_PARTY)) {
        return NO_REQUEST;
    }
    DeskRequest request =
        desk_action(desk->drag == DRAG_TOKEN ? MASTER_MOVE_TOKEN : MASTER_PUT_DOWN,
                    spot_of_cell(target.place), desk->dragged_token);
    return master_can(view->game, &request.action) ? request : NO_REQUEST;
}

static DeskRequest click(MasterDesk *desk, const DeskView *view, DeskButton button)
{
    if (desk->menu.count > 0) {
        const Choice *hovered = desk_menu_hovered(desk);
        return hovered ? carry_out(desk, view, *hovered) : NO_REQUEST;
    }
    if (desk->drag != DRAG_NONE && desk->drag != DRAG_KEY) {
        desk_list_actions(&desk->menu, view->game, target_of_pointer(desk, view));
        desk_menu_place(desk, desk->pointer);
    }
    if (button != DESK_MAIN_BUTTON) {
        return NO_REQUEST;
    }
    bool is_on_button = false;
    const KeyEntry *entry = desk_notes_hovered(desk, &is_on_button);
    if (entry && is_on_button) {
        return desk_note_request(view->game, desk->level, entry->note);
    }
    if (entry) {
        desk->key.chosen = entry->note == desk->key.chosen ? NO_NOTE : entry->note;
    }
    if (entry && entry->note >= 0) {
        desk_bring_into_view(desk, view, (Place){desk->level, entry->at});
    }
    Choice tool;
    bool stayed = hypot(desk->pointer.x - desk->pressed_at.x,
                        desk->pointer.y - desk->pressed_at.y) < desk->layout.tools.height;
    return stayed && desk_tool_hovered(desk, view, &tool) ? carry_out(desk, view, tool)
                                                          : NO_REQUEST;
}

DeskRequest desk_release(MasterDesk *desk, const DeskView *view, DeskButton button)
{
    catch_up(desk, view);
    bool was_pressed = desk->is_pressed;
    bool was_dragging = desk->is_dragging;
    desk->is_pressed = desk->is_dragging = false;
    if (!was_pressed) {
        return NO_REQUEST;
    }
    return was_dragging ? drop(desk, view) : click(desk, view, button);
}

void desk_scroll(MasterDesk *desk, const DeskView *view, double notches)
{
    catch_up(desk, view);
    if (desk_points_at(desk, desk->layout.key)) {
        desk_notes_scroll(desk, -notches * SCROLL_STEP * desk->layout.unit);
    } else if (desk_points_at(desk, desk->layout.plan) && desk->menu.count == 0) {
        // A touchpad sends small parts of a notch.
        desk->notches += notches;
        while (fabs(desk->notches) >= 1) {
            desk_zoom(desk, view, desk->notches > 0, desk->pointer);
            desk->notches -= copysign(1, desk->notches);
        }
    }
}

static bool find_key(const DeskMenu *menu, char key, Choice *choice)
{
    for (int i = 0; i < menu->count; i++) {
        if (menu->choices[i].key == key) {
            *choice = menu->choices[i];
            return true;
        }
    }
    return false;
}

// A key is for the open menu, else for what the pointer is on, else for the door that the party
// faces.
static bool choice_of_key(const MasterDesk *desk, const DeskView *view, char key, Choice *choice)
{
    if (desk_tool_of_key(desk, view, key, choice)) {
        return true;
    }
    const KeyEntry *present = desk_notes_present(desk);
    if (key == 'n' && present) {
        *choice = (Choice){.request = desk_note_request(view->game, desk->level, present->note)};
        return true;
    }
    if (desk->menu.count > 0) {
        return find_key(&desk->menu, key, choice);
    }
    DeskMenu menu = {0};
    Target target = target_of_pointer(desk, view);
    desk_list_actions(&menu, view->game, target);
    if (find_key(&menu, key, choice)) {
        return true;
    }
    desk_list_actions(&menu, view->game, desk_target_ahead(view->game));
    return !target.has_door && find_key(&menu, key, choice);
}

bool desk_key(MasterDesk *desk, const DeskView *view, char key, DeskRequest *request)
{
    catch_up(desk, view);
    Choice choice;
    bool has_use = key && choice_of_key(desk, view, key, &choice);
    *request = has_use ? carry_out(desk, view, choice) : NO_REQUEST;
    return has_use;
}

bool desk_cancel(MasterDesk *desk)
{
    bool had_any = desk->menu.count > 0 || desk->is_dragging;
    desk->menu.count = 0;
    desk->is_pressed = desk->is_dragging = false;
    return had_any;
}

bool desk_cell_at(const MasterDesk *desk, const DeskView *view, double x, double y, Place *place)
{
    if (!desk->is_framed) {
        return false;
    }
    Plan plan = desk_plan(desk, view);
    Target target = desk_target_at(&plan, (PlanPoint){x, y});
    *place = target.place;
    return target.exists;
}

void desk_say(MasterDesk *desk, const char *text, double now)
{
    char *copy = g_strdup(text);
    g_free(desk->message);
    desk->message = copy;
    desk->message_until = copy ? now + MESSAGE_SECONDS + (double)strlen(copy) / READING_SPEED : now;
}

static uint64_t stamp_panels(const MasterDesk *desk)
{
    uint64_t stamp = 0;
    for (const Panel *panel = desk->panels; panel < desk->panels + DESK_PANEL_COUNT; panel++) {
        const int64_t state[] = {panel->visible, panel->x, panel->y, (int64_t)panel->revision};
        stamp = stamp_bytes(stamp, state, sizeof state);
    }
    return stamp;
}

bool desk_update(MasterDesk *desk, const DeskView *view)
{
    uint64_t before = stamp_panels(desk);
    catch_up(desk, view);
    desk_plan_paint(desk, view);
    desk_pointer_paint(desk, view);
    desk_tools_paint(desk, view);
    desk_notes_paint(desk, view);
    desk_warnings_paint(desk, view);
    desk_notices_paint(desk, view);
    desk_menu_paint(desk);
    return stamp_panels(desk) != before;
}

const Panel *desk_panels(const MasterDesk *desk, int *count)
{
    *count = DESK_PANEL_COUNT;
    return desk->panels;
}

Box desk_preview_box(const MasterDesk *desk)
{
    return desk->layout.preview;
}
