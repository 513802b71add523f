// The game master's screen: the whole plan, the key, the tools and the warnings. It never changes
// the game; it returns requests instead. Positions are in drawable pixels.
#pragma once

#include "ui/master/dashboard_view.h"

Dashboard *dashboard_new(void);
void dashboard_free(Dashboard *dashboard);

// Call when the game is replaced, as by a reload.
void dashboard_reset(Dashboard *dashboard, const DashboardView *view);

typedef enum DashboardButton { DASHBOARD_MAIN_BUTTON, DASHBOARD_MENU_BUTTON } DashboardButton;

void dashboard_press(Dashboard *dashboard, const DashboardView *view, DashboardButton button,
                     double x, double y);
void dashboard_move(Dashboard *dashboard, const DashboardView *view, double x, double y);
DashboardRequest dashboard_release(Dashboard *dashboard, const DashboardView *view,
                                   DashboardButton button);
void dashboard_scroll(Dashboard *dashboard, const DashboardView *view, double notches);

// A lower-case letter or a digit. Those that walk the party never get here. False if it has no use.
bool dashboard_key(Dashboard *dashboard, const DashboardView *view, char key,
                   DashboardRequest *request);

// Closes a menu or ends a drag. False if there was none.
bool dashboard_cancel(Dashboard *dashboard);

// The cell under a point, for a picture that is dropped there.
bool dashboard_cell_at(const Dashboard *dashboard, const DashboardView *view, double x, double y,
                       Place *place);

// Shows a message or an error for a while.
void dashboard_say(Dashboard *dashboard, const char *text, double now);

// Repaints only the panels that have changed, and returns whether any has.
bool dashboard_update(Dashboard *dashboard, const DashboardView *view);
const Panel *dashboard_panels(const Dashboard *dashboard, int *count);

// Where the window draws its small copy of the players' view.
Box dashboard_preview_box(const Dashboard *dashboard);
