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

static const DashboardRequest NO_REQUEST;

Dashboard *dashboard_new(void)
{
    Dashboard *dashboard = g_new0(Dashboard, 1);
    dashboard->pictures = dashboard_pictures_new();
    dashboard->pointer = (PlanPoint){-1, -1};
    return dashboard;
}

void dashboard_free(Dashboard *dashboard)
{
    if (!dashboard) {
        return;
    }
    for (int i = 0; i < DASHBOARD_PANEL_COUNT; i++) {
        panel_clear(&dashboard->panels[i]);
    }
    panel_clear(&dashboard->bare_plan);
    dashboard_notes_clear(&dashboard->key);
    g_hash_table_unref(dashboard->pictures);
    g_free(dashboard->message);
    g_free(dashboard);
}

static void catch_up(Dashboard *dashboard, const DashboardView *view)
{
    dashboard_frame(dashboard, view);
    dashboard_notes_lay_out(dashboard, view);
}

// The plan stays where it was, which is what an author who has just saved the map wants.
void dashboard_reset(Dashboard *dashboard, const DashboardView *view)
{
    dashboard->resets++;
    dashboard->menu.count = 0;
    dashboard->is_pressed = dashboard->is_dragging = false;
    dashboard_notes_clear(&dashboard->key);
    g_hash_table_remove_all(dashboard->pictures);
    catch_up(dashboard, view);
    dashboard_pan_to(dashboard, view, dashboard->middle_x, dashboard->middle_y);
}

static Target target_of_pointer(const Dashboard *dashboard, const DashboardView *view)
{
    Plan plan = dashboard_plan(dashboard, view);
    return dashboard_target_at(&plan, dashboard->pointer);
}

static DashboardRequest carry_out(Dashboard *dashboard, const DashboardView *view, Choice choice)
{
    Box box = dashboard->layout.plan;
    dashboard->menu.count = 0;
    switch (choice.errand) {
    case ERRAND_REQUEST:
        return choice.request;
    case ERRAND_LEVEL_UP:
    case ERRAND_LEVEL_DOWN:
        dashboard_fit_level(dashboard, view,
                            dashboard->level + (choice.errand == ERRAND_LEVEL_UP ? -1 : 1));
        break;
    case ERRAND_ZOOM_IN:
    case ERRAND_ZOOM_OUT:
        dashboard_zoom(dashboard, view, choice.errand == ERRAND_ZOOM_IN,
                       (PlanPoint){box.x + box.width / 2, box.y + box.height / 2});
        break;
    case ERRAND_FIT:
        dashboard_fit_level(dashboard, view, dashboard->level);
        break;
    case ERRAND_FIND_PARTY:
        dashboard_find_party(dashboard, view);
        break;
    case ERRAND_PICK_PROP:
        dashboard_list_props(&dashboard->menu, view->game,
                             (Target){true, .place = choice.request.action.spot.place});
        dashboard_menu_place(dashboard, dashboard->pointer);
        break;
    case ERRAND_READ_NOTE:
        dashboard_notes_choose(dashboard, choice.request.action.index);
        break;
    }
    return NO_REQUEST;
}

void dashboard_press(Dashboard *dashboard, const DashboardView *view, DashboardButton button,
                     double x, double y)
{
    catch_up(dashboard, view);
    dashboard->pointer = dashboard->pressed_at = (PlanPoint){x, y};
    dashboard->is_dragging = false;
    dashboard->is_pressed = true;
    dashboard->drag = DRAG_NONE;
    if (dashboard->menu.count > 0 && !dashboard_points_at(dashboard, dashboard->menu.box)) {
        dashboard->menu.count = 0;
        // A click that closes the menu does nothing else, unless it asks for another.
        dashboard->is_pressed = button == DASHBOARD_MENU_BUTTON;
    }
    if (dashboard->menu.count > 0) {
        return;
    }
    Target target =
        button == DASHBOARD_MAIN_BUTTON ? target_of_pointer(dashboard, view) : (Target){0};
    dashboard->dragged_token = target.token;
    if (target.token) {
        dashboard->drag = DRAG_TOKEN;
    } else if (target.exists && place_equal(target.place, view->game->walker.pose.place)) {
        dashboard->drag = DRAG_PARTY;
    } else if (dashboard_points_at(dashboard, dashboard->layout.plan)) {
        dashboard->drag = DRAG_PLAN;
    } else if (dashboard_points_at(dashboard, dashboard->layout.key)) {
        dashboard->drag = DRAG_KEY;
    }
}

void dashboard_move(Dashboard *dashboard, const DashboardView *view, double x, double y)
{
    catch_up(dashboard, view);
    PlanPoint from = dashboard->is_dragging ? dashboard->pointer : dashboard->pressed_at;
    dashboard->pointer = (PlanPoint){x, y};
    dashboard->is_dragging |= dashboard->is_pressed && dashboard->drag != DRAG_NONE &&
                              hypot(x - from.x, y - from.y) > DRAG_SLACK * dashboard->layout.unit;
    Box key = dashboard->layout.key;
    if (dashboard->is_dragging && dashboard->drag == DRAG_PLAN) {
        dashboard_pan_to(dashboard, view, dashboard->middle_x - (x - from.x) / dashboard->cell,
                         dashboard->middle_y - (y - from.y) / dashboard->cell);
    } else if (dashboard->is_dragging && dashboard->drag == DRAG_KEY) {
        bool is_on_bar = dashboard->pressed_at.x > key.x + key.width - 14 * dashboard->layout.unit;
        dashboard_notes_scroll(
            dashboard, (y - from.y) * (is_on_bar ? dashboard->key.height / key.height : -1));
    }
}

static DashboardRequest drop(const Dashboard *dashboard, const DashboardView *view)
{
    Target target = target_of_pointer(dashboard, view);
    if (!target.exists || (dashboard->drag != DRAG_TOKEN && dashboard->drag != DRAG_PARTY)) {
        return NO_REQUEST;
    }
    DashboardRequest request =
        dashboard_action(dashboard->drag == DRAG_TOKEN ? MASTER_MOVE_TOKEN : MASTER_PUT_DOWN,
                         spot_of_cell(target.place), dashboard->dragged_token);
    return master_can(view->game, &request.action) ? request : NO_REQUEST;
}

static DashboardRequest click(Dashboard *dashboard, const DashboardView *view,
                              DashboardButton button)
{
    if (dashboard->menu.count > 0) {
        const Choice *hovered = dashboard_menu_hovered(dashboard);
        return hovered ? carry_out(dashboard, view, *hovered) : NO_REQUEST;
    }
    if (dashboard->drag != DRAG_NONE && dashboard->drag != DRAG_KEY) {
        dashboard_list_actions(&dashboard->menu, view->game, target_of_pointer(dashboard, view));
        dashboard_menu_place(dashboard, dashboard->pointer);
    }
    if (button != DASHBOARD_MAIN_BUTTON) {
        return NO_REQUEST;
    }
    bool is_on_button = false;
    const KeyEntry *entry = dashboard_notes_hovered(dashboard, &is_on_button);
    if (entry && is_on_button) {
        return dashboard_note_request(view->game, dashboard->level, entry->note);
    }
    if (entry) {
        dashboard->key.chosen = entry->note == dashboard->key.chosen ? NO_NOTE : entry->note;
    }
    if (entry && entry->note >= 0) {
        dashboard_bring_into_view(dashboard, view, (Place){dashboard->level, entry->at});
    }
    Choice tool;
    bool stayed =
        hypot(dashboard->pointer.x - dashboard->pressed_at.x,
              dashboard->pointer.y - dashboard->pressed_at.y) < dashboard->layout.tools.height;
    return stayed && dashboard_tool_hovered(dashboard, view, &tool)
               ? carry_out(dashboard, view, tool)
               : NO_REQUEST;
}

DashboardRequest dashboard_release(Dashboard *dashboard, const DashboardView *view,
                                   DashboardButton button)
{
    catch_up(dashboard, view);
    bool was_pressed = dashboard->is_pressed;
    bool was_dragging = dashboard->is_dragging;
    dashboard->is_pressed = dashboard->is_dragging = false;
    if (!was_pressed) {
        return NO_REQUEST;
    }
    return was_dragging ? drop(dashboard, view) : click(dashboard, view, button);
}

void dashboard_scroll(Dashboard *dashboard, const DashboardView *view, double notches)
{
    catch_up(dashboard, view);
    if (dashboard_points_at(dashboard, dashboard->layout.key)) {
        dashboard_notes_scroll(dashboard, -notches * SCROLL_STEP * dashboard->layout.unit);
    } else if (dashboard_points_at(dashboard, dashboard->layout.plan) &&
               dashboard->menu.count == 0) {
        // A touchpad sends small parts of a notch.
        dashboard->notches += notches;
        while (fabs(dashboard->notches) >= 1) {
            dashboard_zoom(dashboard, view, dashboard->notches > 0, dashboard->pointer);
            dashboard->notches -= copysign(1, dashboard->notches);
        }
    }
}

static bool find_key(const DashboardMenu *menu, char key, Choice *choice)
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
static bool choice_of_key(const Dashboard *dashboard, const DashboardView *view, char key,
                          Choice *choice)
{
    if (dashboard_tool_of_key(dashboard, view, key, choice)) {
        return true;
    }
    const KeyEntry *present = dashboard_notes_present(dashboard);
    if (key == 'n' && present) {
        *choice = (Choice){.request =
                               dashboard_note_request(view->game, dashboard->level, present->note)};
        return true;
    }
    if (dashboard->menu.count > 0) {
        return find_key(&dashboard->menu, key, choice);
    }
    DashboardMenu menu = {0};
    Target target = target_of_pointer(dashboard, view);
    dashboard_list_actions(&menu, view->game, target);
    if (find_key(&menu, key, choice)) {
        return true;
    }
    dashboard_list_actions(&menu, view->game, dashboard_target_ahead(view->game));
    return !target.has_door && find_key(&menu, key, choice);
}

bool dashboard_key(Dashboard *dashboard, const DashboardView *view, char key,
                   DashboardRequest *request)
{
    catch_up(dashboard, view);
    Choice choice;
    bool has_use = key && choice_of_key(dashboard, view, key, &choice);
    *request = has_use ? carry_out(dashboard, view, choice) : NO_REQUEST;
    return has_use;
}

bool dashboard_cancel(Dashboard *dashboard)
{
    bool had_any = dashboard->menu.count > 0 || dashboard->is_dragging;
    dashboard->menu.count = 0;
    dashboard->is_pressed = dashboard->is_dragging = false;
    return had_any;
}

bool dashboard_cell_at(const Dashboard *dashboard, const DashboardView *view, double x, double y,
                       Place *place)
{
    if (!dashboard->is_framed) {
        return false;
    }
    Plan plan = dashboard_plan(dashboard, view);
    Target target = dashboard_target_at(&plan, (PlanPoint){x, y});
    *place = target.place;
    return target.exists;
}

void dashboard_say(Dashboard *dashboard, const char *text, double now)
{
    char *copy = g_strdup(text);
    g_free(dashboard->message);
    dashboard->message = copy;
    dashboard->message_until =
        copy ? now + MESSAGE_SECONDS + (double)strlen(copy) / READING_SPEED : now;
}

static uint64_t hash_panels(const Dashboard *dashboard)
{
    uint64_t hash = 0;
    for (const Panel *panel = dashboard->panels; panel < dashboard->panels + DASHBOARD_PANEL_COUNT;
         panel++) {
        const int64_t state[] = {panel->visible, panel->x, panel->y, (int64_t)panel->revision};
        hash = hash_bytes(hash, state, sizeof state);
    }
    return hash;
}

bool dashboard_update(Dashboard *dashboard, const DashboardView *view)
{
    uint64_t before = hash_panels(dashboard);
    catch_up(dashboard, view);
    dashboard_plan_paint(dashboard, view);
    dashboard_pointer_paint(dashboard, view);
    dashboard_tools_paint(dashboard, view);
    dashboard_notes_paint(dashboard, view);
    dashboard_warnings_paint(dashboard, view);
    dashboard_notices_paint(dashboard, view);
    dashboard_menu_paint(dashboard);
    return hash_panels(dashboard) != before;
}

const Panel *dashboard_panels(const Dashboard *dashboard, int *count)
{
    *count = DASHBOARD_PANEL_COUNT;
    return dashboard->panels;
}

Box dashboard_preview_box(const Dashboard *dashboard)
{
    return dashboard->layout.preview;
}
