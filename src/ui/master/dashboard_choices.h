// Finds what is under the pointer, and what the game master can do to it.
#pragma once

#include "ui/master/dashboard_state.h"

Target dashboard_target_at(const Plan *plan, PlanPoint point);

// The door that the party faces, if there is one.
Target dashboard_target_ahead(const Game *game);

// NULL if there is none.
const Token *dashboard_token_by_id(const Game *game, int id);

// Shows a note, or withdraws it if it is shown.
DashboardRequest dashboard_note_request(const Game *game, int level, int note);

// These fill a menu with the choices that apply, and leave it to dashboard_menu_place to position
// it.
void dashboard_list_actions(DashboardMenu *menu, const Game *game, Target target);
void dashboard_list_props(DashboardMenu *menu, const Game *game, Target target);
