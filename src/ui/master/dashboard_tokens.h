// Draws the game master's figures and props as counters on the plan, and finds them again.
#pragma once

#include "ui/master/dashboard_state.h"

// For MasterDesk.pictures.
GHashTable *desk_pictures_new(void);

const char *desk_token_name(const Token *token);

// The id of the topmost token at a point, or 0.
int desk_token_under(const Plan *plan, PlanPoint point);

// Counters that share a cell lie a little apart. `index` is as for master_token.
Box desk_token_box(const Plan *plan, int index);

// A shown token has a solid green rim. A hidden one is pale, and its rim is dashed.
void desk_token_draw(cairo_t *cr, GHashTable *pictures, const Token *token, Box box);
