#include "ui/master/dashboard_framing.h"

#include <math.h>

#include "ui/plan/plan.h"

// Lengths are in pixels of a 1280x720 window.
#define LEAST_WIDTH 1100.0 // that the toolbar needs
#define LEAST_HEIGHT 560.0
#define LEAST_UNIT 0.87 // keeps the text legible, where there is room
#define SIDE_WIDTH 340
#define WORKING_CELL 18
#define LARGEST_FITTED_CELL 48
#define LARGEST_CELL 110

static DashboardLayout lay_out(const DashboardView *view)
{
    double width = MAX(view->size.width, 160);
    double height = MAX(view->size.height, 90);
    double wanted = MAX(LEAST_UNIT, view->scale);
    double unit = MIN(wanted, MIN(width / LEAST_WIDTH, height / LEAST_HEIGHT));
    double top = round(46 * unit);
    double bar = round(36 * unit);
    double foot = round(28 * unit);
    double pad = round(10 * unit);
    double side = round(MIN(SIDE_WIDTH * unit, 0.29 * width));
    double left = width - side;
    Box preview = {left + pad, top + pad, side - 2 * pad, round((side - 2 * pad) * 9 / 16)};
    double key_top = preview.y + preview.height + foot;
    return (DashboardLayout){.unit = unit,
                             .tools = {0, 0, width, top},
                             .level = {0, top, left, bar},
                             .plan = {0, top + bar, left, height - top - bar - foot},
                             .status = {0, height - foot, left, foot},
                             .preview_frame = {left, top, side, key_top - top},
                             .preview = preview,
                             .key = {left, key_top, side, height - key_top}};
}

Plan dashboard_plan(const Dashboard *dashboard, const DashboardView *view)
{
    Plan plan = {view->game,
                 view->logbook,
                 dashboard->level,
                 .reveal = true,
                 .omits_notes = true,
                 .omits_walker = true,
                 .opens_doors = true,
                 .box = dashboard->layout.plan,
                 .cell = dashboard->cell};
    plan_centre_on(&plan, dashboard->middle_x, dashboard->middle_y);
    return plan;
}

void dashboard_pan_to(Dashboard *dashboard, const DashboardView *view, double x, double y)
{
    const Level *level = dungeon_level(view->game->dungeon, dashboard->level);
    dashboard->middle_x = CLAMP(x, 0, level->width);
    dashboard->middle_y = CLAMP(y, 0, level->height);
}

// Jumps once the cell nears an edge. Creeping after it would redraw the plan at every step.
static double middle_that_shows(double middle, int cell, double shown, int length)
{
    bool shows_all = middle - shown / 2 <= 0 && middle + shown / 2 >= length;
    if (shows_all || fabs(cell + 0.5 - middle) <= 0.36 * shown) {
        return middle;
    }
    double slack = MAX(0, length / 2.0 + 1 - shown / 2);
    return CLAMP(cell + 0.5, length / 2.0 - slack, length / 2.0 + slack);
}

void dashboard_fit_level(Dashboard *dashboard, const DashboardView *view, int level)
{
    if (level < 0 || level >= dungeon_level_count(view->game->dungeon)) {
        return;
    }
    dashboard->level = level;
    Plan plan = dashboard_plan(dashboard, view);
    Area area = plan_known_area(&plan);
    dashboard->cell = plan_fitting_cell(area, 0.94 * plan.box.width, 0.94 * plan.box.height,
                                        LARGEST_FITTED_CELL * dashboard->layout.unit);
    dashboard_pan_to(dashboard, view, area.at.x + area.width / 2.0, area.at.y + area.height / 2.0);
}

static void enlarge_for_work(Dashboard *dashboard)
{
    dashboard->cell = MAX(dashboard->cell, round(WORKING_CELL * dashboard->layout.unit));
}

void dashboard_bring_into_view(Dashboard *dashboard, const DashboardView *view, Place place)
{
    if (place.level != dashboard->level) {
        dashboard_fit_level(dashboard, view, place.level);
        enlarge_for_work(dashboard);
    }
    const Level *level = dungeon_level(view->game->dungeon, place.level);
    Box box = dashboard->layout.plan;
    dashboard_pan_to(dashboard, view,
                     middle_that_shows(dashboard->middle_x, place.at.x, box.width / dashboard->cell,
                                       level->width),
                     middle_that_shows(dashboard->middle_y, place.at.y,
                                       box.height / dashboard->cell, level->height));
}

void dashboard_find_party(Dashboard *dashboard, const DashboardView *view)
{
    Place party = view->game->walker.pose.place;
    dashboard_bring_into_view(dashboard, view, party);
    enlarge_for_work(dashboard);
    dashboard_pan_to(dashboard, view, party.at.x + 0.5, party.at.y + 0.5);
}

void dashboard_zoom(Dashboard *dashboard, const DashboardView *view, bool inward, PlanPoint fixed)
{
    const Level *level = dungeon_level(view->game->dungeon, dashboard->level);
    Box box = dashboard->layout.plan;
    double old = dashboard->cell;
    bool is_tiny = level->width * old < box.width / 2 && level->height * old < box.height / 2 &&
                   old <= WORKING_CELL * dashboard->layout.unit;
    if (inward ? old >= LARGEST_CELL * dashboard->layout.unit : is_tiny) {
        return;
    }
    dashboard->cell = plan_zoomed_cell(old, inward);
    double change = 1 / old - 1 / dashboard->cell;
    dashboard_pan_to(dashboard, view,
                     dashboard->middle_x + (fixed.x - box.x - box.width / 2) * change,
                     dashboard->middle_y + (fixed.y - box.y - box.height / 2) * change);
}

void dashboard_frame(Dashboard *dashboard, const DashboardView *view)
{
    DashboardLayout old = dashboard->layout;
    dashboard->layout = lay_out(view);
    bool is_resized = old.tools.width != dashboard->layout.tools.width ||
                      old.plan.height != dashboard->layout.plan.height;
    Place party = view->game->walker.pose.place;
    if (!dashboard->is_framed || dashboard->level >= dungeon_level_count(view->game->dungeon)) {
        dashboard->level = -1;
    }
    if (dashboard->level < 0 || !place_equal(party, dashboard->followed) ||
        (is_resized && party.level == dashboard->level)) {
        dashboard_bring_into_view(dashboard, view, party);
    }
    if (is_resized) {
        dashboard->menu.count = 0;
    }
    dashboard->is_framed = true;
    dashboard->followed = party;
}
