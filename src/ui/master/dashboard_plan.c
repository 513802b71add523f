#include "ui/master/dashboard_plan.h"

#include <math.h>

#include "dungeon/mechanisms/lookup.h"
#include "dungeon/table.h"
#include "ui/master/dashboard_choices.h"
#include "ui/master/dashboard_framing.h"
#include "ui/master/dashboard_notes.h"
#include "ui/master/dashboard_shading.h"
#include "ui/master/dashboard_tokens.h"
#include "ui/plan/plan.h"
#include "ui/print/sheet_notes.h"
#include "ui/symbols/symbol_pen.h"

enum { MOST_BADGES = 1000 };

static PlanPoint middle_of(Box box)
{
    return (PlanPoint){box.x + box.width / 2, box.y + box.height / 2};
}

// A padlock on a locked door, and a green ring round a secret one that the players know of.
static void mark_door(cairo_t *cr, const Plan *plan, Spot spot)
{
    SideKind kind = spot_door(plan->game->dungeon, spot);
    if (kind == SIDE_OPEN) {
        return;
    }
    PlanPoint at = plan_spot_point(plan, spot, 1);
    MasterAction reveal = {MASTER_REVEAL_SECRET, .spot = spot};
    if (side_is_secret_door(kind) && !master_can(plan->game, &reveal)) {
        circle(cr, at.x, at.y, 0.45 * plan->cell);
        paint_colour(cr, COLOUR_SHOWN);
        stroke(cr, MAX(2, plan->cell / 12));
    }
    if (master_door_is_locked(plan->game, spot)) {
        const Gate *gate = spot.on_side ? gate_on_side(plan->game->dungeon, spot.place, spot.side)
                                        : gate_of_cell_door(plan->game->dungeon, spot.place);
        Colour tint = gate && gate->key_name ? symbol_key_tint(gate->key_name) : COLOUR_DANGER;
        symbol_draw_tinted(cr, SYMBOL_LOCK, NORTH, at.x, at.y, MAX(plan->cell, 22), tint);
    }
}

static void mark_doors(cairo_t *cr, const Plan *plan)
{
    Area window = plan->cell >= PLAN_MIN_SYMBOL_CELL ? plan_window(plan, 0) : (Area){0};
    for (int i = 0; i < window.width * window.height; i++) {
        Place place = {plan->level, area_cell(window, i)};
        mark_door(cr, plan, spot_of_cell(place));
        for (Direction side = NORTH; side <= WEST; side++) {
            mark_door(cr, plan, spot_of_side(place, side));
        }
    }
}

// A trap has its sign in the top-left corner of its cell, so the number keeps to the other side.
static void number_notes(cairo_t *cr, const Dashboard *dashboard, const Plan *plan)
{
    const GArray *entries = dashboard->key.entries;
    double radius =
        CLAMP(0.36 * plan->cell, 7 * dashboard->layout.unit, 12 * dashboard->layout.unit);
    Area window = plan->cell >= PLAN_MIN_SYMBOL_CELL ? plan_window(plan, 0) : (Area){0};
    g_autoptr(GArray) traps = master_trap_cells(plan->game->dungeon, plan->level, window);
    int drawn = 0;
    for (guint i = 0; i < entries->len && drawn < MOST_BADGES; i++) {
        const KeyEntry *entry = &g_array_index(entries, KeyEntry, i);
        PlanPoint at = middle_of(plan_stand_box(plan, entry->at));
        if (entry->note >= 0 && box_contains(plan->box, at.x, at.y)) {
            bool moves = plan_cell_is_busy(plan, entry->at) || table_has_point(traps, entry->at);
            double shift = moves ? 0.2 * plan->cell + 0.7 * radius : 0;
            sheet_notes_tinted_badge(cr, entry->number, at.x + shift, at.y + shift, radius, false,
                                     COLOUR_NUMBER);
            drawn++;
        }
    }
}

static void ring_warnings(cairo_t *cr, const Plan *plan, double unit)
{
    MasterWarning warnings[MASTER_MAX_WARNINGS];
    int count = master_warnings(plan->game, warnings);
    for (int i = 0; i < count; i++) {
        PlanPoint at = plan_spot_point(plan, warnings[i].spot, 1);
        cairo_new_path(cr);
        circle(cr, at.x, at.y, MAX(0.8 * plan->cell, 14 * unit));
        paint_colour(cr, COLOUR_PAPER);
        cairo_set_line_width(cr, 6 * unit);
        cairo_stroke_preserve(cr);
        paint_colour(cr, warnings[i].kind == WARNING_TRAP ? COLOUR_RED_INK : COLOUR_SECRET);
        stroke(cr, 3.5 * unit);
    }
}

static void draw_party(cairo_t *cr, Direction facing, PlanPoint at, double size)
{
    cairo_new_path(cr);
    circle(cr, at.x, at.y, 0.5 * size);
    paint_colour(cr, COLOUR_BLUE_INK);
    cairo_fill_preserve(cr);
    paint_colour(cr, COLOUR_PAPER);
    stroke(cr, size / 14);
    symbol_draw_tinted(cr, SYMBOL_WALKER, facing, at.x, at.y, 0.68 * size, COLOUR_PAPER);
}

static double party_size(const Dashboard *dashboard)
{
    return MAX(dashboard->cell, 22 * dashboard->layout.unit);
}

static void draw_over_plan(cairo_t *cr, Dashboard *dashboard, const Plan *plan)
{
    const Game *game = plan->game;
    Pose party = game->walker.pose;
    bool has_party = party.place.level == plan->level;
    dashboard_shade_unmapped(cr, plan);
    if (has_party) {
        dashboard_shade_sight(cr, plan);
    }
    mark_doors(cr, plan);
    if (has_party) {
        ring_warnings(cr, plan, dashboard->layout.unit);
    }
    for (int i = 0; i < master_token_count(game); i++) {
        if (master_token(game, i)->place.level == plan->level) {
            dashboard_token_draw(cr, dashboard->pictures, master_token(game, i),
                                 dashboard_token_box(plan, i));
        }
    }
    if (has_party) {
        draw_party(cr, party.facing, middle_of(plan_stand_box(plan, party.place.at)),
                   party_size(dashboard));
    }
}

void dashboard_plan_paint(Dashboard *dashboard, const DashboardView *view)
{
    Plan plan = dashboard_plan(dashboard, view);
    const double frame[] = {plan.level, plan.cell, plan.origin_x, plan.origin_y};
    const uint64_t changes[] = {view->game->change_count,
                                view->logbook ? view->logbook->revision : 0};
    uint64_t hash = hash_bytes(dashboard_hash(dashboard), frame, sizeof frame);
    hash = hash_bytes(hash, changes, sizeof changes);
    if (panel_is_stale(&dashboard->bare_plan, hash)) {
        g_autoptr(cairo_t) cr = dashboard_paint_panel(&dashboard->bare_plan, plan.box);
        plan_draw_paper(cr, plan.box);
        plan_draw(cr, &plan);
        number_notes(cr, dashboard, &plan);
    }
    Panel *panel = &dashboard->panels[PANEL_PLAN];
    if (panel_is_stale(panel, hash_number(hash, view->game->revision))) {
        g_autoptr(cairo_t) cr = dashboard_paint_panel(panel, plan.box);
        cairo_set_source_surface(cr, dashboard->bare_plan.surface, plan.box.x, plan.box.y);
        cairo_paint(cr);
        draw_over_plan(cr, dashboard, &plan);
    }
}

// The cell of the note that the pointer is on in the key, or else whatever it is on in the plan.
static Target pointed_at(const Dashboard *dashboard, const Plan *plan)
{
    bool is_on_button = false;
    const KeyEntry *entry = dashboard_notes_hovered(dashboard, &is_on_button);
    if (entry) {
        return (Target){entry->note >= 0, .place = {plan->level, entry->at}};
    }
    return dashboard->menu.count > 0 ? dashboard->menu.target
                                     : dashboard_target_at(plan, dashboard->pointer);
}

void dashboard_pointer_paint(Dashboard *dashboard, const DashboardView *view)
{
    Plan plan = dashboard_plan(dashboard, view);
    Target target = pointed_at(dashboard, &plan);
    Drag drag = dashboard->is_dragging ? dashboard->drag : DRAG_NONE;
    const Token *token =
        drag == DRAG_TOKEN ? dashboard_token_by_id(view->game, dashboard->dragged_token) : NULL;
    bool is_on_door = target.has_door && !target.token && drag == DRAG_NONE;
    Panel *panel = &dashboard->panels[PANEL_POINTER];
    if (!target.exists || drag == DRAG_PLAN || target.place.level != plan.level) {
        panel->visible = false;
        return;
    }
    double pen = ceil(2 * dashboard->layout.unit);
    double side = round(party_size(dashboard)) + 4 * pen;
    const uint64_t state[] = {(uint64_t)side, drag, is_on_door, token ? (uint64_t)token->id : 0,
                              drag == DRAG_NONE ? 0 : view->game->revision};
    if (panel_is_stale(panel, hash_bytes(dashboard_hash(dashboard), state, sizeof state))) {
        Box box = {0, 0, side, side};
        g_autoptr(cairo_t) cr = panel_paint(panel, box);
        double radius = is_on_door ? side / 2 - 2 * pen : pen;
        paint_outline(cr, box, radius, 2 * pen, COLOUR_PAPER);
        paint_outline(cr, box_inset(box, pen / 2), radius, pen, COLOUR_BLUE_INK);
        if (token) {
            dashboard_token_draw(cr, dashboard->pictures, token, box_inset(box, 2 * pen));
        } else if (drag == DRAG_PARTY) {
            draw_party(cr, view->game->walker.pose.facing, middle_of(box), side - 4 * pen);
        }
    }
    PlanPoint at = is_on_door ? plan_spot_point(&plan, target.door, 1)
                              : middle_of(plan_stand_box(&plan, target.place.at));
    panel->x = (int)lround(at.x - side / 2);
    panel->y = (int)lround(at.y - side / 2);
    panel->visible = box_contains(plan.box, at.x, at.y);
}
