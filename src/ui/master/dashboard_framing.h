// Where the parts of the desk lie in its window, and which part of the dungeon its plan shows.
#pragma once

#include "ui/master/dashboard_state.h"

// Lays the desk out, and pans after the party if it has moved. Call it before using either.
void desk_frame(MasterDesk *desk, const DeskView *view);

Plan desk_plan(const MasterDesk *desk, const DeskView *view);

// Puts a point of the level, in cells, in the middle.
void desk_pan_to(MasterDesk *desk, const DeskView *view, double x, double y);

// Goes to a cell's level, and pans just enough to keep the cell away from the edges.
void desk_bring_into_view(MasterDesk *desk, const DeskView *view, Place place);

void desk_zoom(MasterDesk *desk, const DeskView *view, bool inward, PlanPoint fixed);

// Shows the whole of a level. Does nothing if there is no such level.
void desk_fit_level(MasterDesk *desk, const DeskView *view, int level);

// Centres the party, with cells large enough to work on.
void desk_find_party(MasterDesk *desk, const DeskView *view);
