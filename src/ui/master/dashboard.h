// The game master's screen: the whole plan, the key, the tools and the warnings. It never changes
// the game; it returns requests instead. Positions are in drawable pixels.
#pragma once

#include "ui/master/dashboard_view.h"

MasterDesk *desk_new(void);
void desk_free(MasterDesk *desk);

// Call when the game is replaced, as by a reload.
void desk_reset(MasterDesk *desk, const DeskView *view);

typedef enum DeskButton { DESK_MAIN_BUTTON, DESK_MENU_BUTTON } DeskButton;

void desk_press(MasterDesk *desk, const DeskView *view, DeskButton button, double x, double y);
void desk_move(MasterDesk *desk, const DeskView *view, double x, double y);
DeskRequest desk_release(MasterDesk *desk, const DeskView *view, DeskButton button);
void desk_scroll(MasterDesk *desk, const DeskView *view, double notches);

// A lower-case letter or a digit. Those that walk the party never get here. False if it has no use.
bool desk_key(MasterDesk *desk, const DeskView *view, char key, DeskRequest *request);

// Closes a menu or ends a drag. False if there was none.
bool desk_cancel(MasterDesk *desk);

// The cell under a point, for a picture that is dropped there.
bool desk_cell_at(const MasterDesk *desk, const DeskView *view, double x, double y, Place *place);

// Shows a message or an error for a while.
void desk_say(MasterDesk *desk, const char *text, double now);

// Repaints only the panels that have changed, and returns whether any has.
bool desk_update(MasterDesk *desk, const DeskView *view);
const Panel *desk_panels(const MasterDesk *desk, int *count);

// Where the window draws its small copy of the players' view.
Box desk_preview_box(const MasterDesk *desk);
