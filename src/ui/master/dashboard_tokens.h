// Draws the game master's figures and props as counters on the plan, and finds them again.
#pragma once

#include "ui/master/dashboard_state.h"

// For Dashboard.pictures.
GHashTable *dashboard_pictures_new(void);

const char *dashboard_token_name(const Token *token);

// The id of the topmost token at a point, or 0.
int dashboard_token_under(const Plan *plan, PlanPoint point);

// Counters that share a cell lie a little apart. `index` is as for master_token.
Box dashboard_token_box(const Plan *plan, int index);

// A shown token has a solid green rim. A hidden one is pale, and its rim is dashed.
void dashboard_token_draw(cairo_t *cr, GHashTable *pictures, const Token *token, Box box);
