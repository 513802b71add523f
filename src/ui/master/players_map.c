#include "ui/master/players_map.h"

#include <math.h>

#include "ui/master/dashboard_tokens.h"
#include "ui/plan/plan.h"

// In pixels of a 1280x720 window. The smallest can still be read across a room.
#define SMALLEST_CELL 22
#define LARGEST_CELL 64
#define FILLED_SHARE 0.9

// Centres what is known if it fits, and otherwise the party.
static double origin_on_axis(int first, int length, int party, double cell, int pixels)
{
    double middle = length * cell <= pixels ? first + length / 2.0 : party + 0.5;
    return round(pixels / 2.0 - middle * cell);
}

void players_map_clear(PlayersMap *map)
{
    panel_clear(&map->panel);
    g_clear_pointer(&map->pictures, g_hash_table_unref);
}

static void draw_tokens(PlayersMap *map, cairo_t *cr, const Plan *plan)
{
    KnownLevel known = plan_level(plan);
    map->pictures = map->pictures ? map->pictures : dashboard_pictures_new();
    for (int i = 0; i < master_token_count(plan->game); i++) {
        const Token *token = master_token(plan->game, i);
        if (token->is_shown && token->place.level == plan->level &&
            known_is_explored(&known, token->place.at)) {
            dashboard_token_draw(cr, map->pictures, token, plan_stand_box(plan, token->place.at));
        }
    }
}

void players_map_paint(PlayersMap *map, const Game *game, Size size)
{
    Panel *panel = &map->panel;
    if (!panel_is_stale(panel, hash_bytes(game->revision, &size, sizeof size))) {
        return;
    }
    Place party = game->walker.pose.place;
    Plan plan = {game,
                 NULL,
                 party.level,
                 .omits_notes = true,
                 .omits_wiring = true,
                 .box = {0, 0, size.width, size.height}};
    Area known = plan_known_area(&plan);
    double scale = paint_scale(size.width, size.height);
    plan.cell = MAX(round(SMALLEST_CELL * scale),
                    plan_fitting_cell(known, size.width * FILLED_SHARE, size.height * FILLED_SHARE,
                                      LARGEST_CELL * scale));
    plan.origin_x = origin_on_axis(known.at.x, known.width, party.at.x, plan.cell, size.width);
    plan.origin_y = origin_on_axis(known.at.y, known.height, party.at.y, plan.cell, size.height);
    g_autoptr(cairo_t) cr = panel_paint(panel, plan.box);
    plan_draw_paper(cr, plan.box);
    plan_draw(cr, &plan);
    draw_tokens(map, cr, &plan);
}
