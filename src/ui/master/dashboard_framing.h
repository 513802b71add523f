// Where the parts of the dashboard lie in its window, and which part of the dungeon its plan shows.
#pragma once

#include "ui/master/dashboard_state.h"

// Lays the dashboard out, and pans after the party if it has moved. Call it before using either.
void dashboard_frame(Dashboard *dashboard, const DashboardView *view);

Plan dashboard_plan(const Dashboard *dashboard, const DashboardView *view);

// Puts a point of the level, in cells, in the middle.
void dashboard_pan_to(Dashboard *dashboard, const DashboardView *view, double x, double y);

// Goes to a cell's level, and pans just enough to keep the cell away from the edges.
void dashboard_bring_into_view(Dashboard *dashboard, const DashboardView *view, Place place);

void dashboard_zoom(Dashboard *dashboard, const DashboardView *view, bool inward, PlanPoint fixed);

// Shows the whole of a level. Does nothing if there is no such level.
void dashboard_fit_level(Dashboard *dashboard, const DashboardView *view, int level);

// Centres the party, with cells large enough to work on.
void dashboard_find_party(Dashboard *dashboard, const DashboardView *view);
