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

static DeskLayout lay_out(const DeskView *view)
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
    return (DeskLayout){.unit = unit,
                        .tools = {0, 0, width, top},
                        .level = {0, top, left, bar},
                        .plan = {0, top + bar, left, height - top - bar - foot},
                        .status = {0, height - foot, left, foot},
                        .preview_frame = {left, top, side, key_top - top},
                        .preview = preview,
                        .key = {left, key_top, side, height - key_top}};
}

Plan desk_plan(const MasterDesk *desk, const DeskView *view)
{
    Plan plan = {
        view->game,          view->logbook,        desk->level,         .reveal = true,
        .omits_notes = true, .omits_walker = true, .opens_doors = true, .box = desk->layout.plan,
        .cell = desk->cell};
    plan_centre_on(&plan, desk->middle_x, desk->middle_y);
    return plan;
}

void desk_pan_to(MasterDesk *desk, const DeskView *view, double x, double y)
{
    const Level *level = dungeon_level(view->game->dungeon, desk->level);
    desk->middle_x = CLAMP(x, 0, level->width);
    desk->middle_y = CLAMP(y, 0, level->height);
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

void desk_fit_level(MasterDesk *desk, const DeskView *view, int level)
{
    if (level < 0 || level >= dungeon_level_count(view->game->dungeon)) {
        return;
    }
    desk->level = level;
    Plan plan = desk_plan(desk, view);
    Area area = plan_known_area(&plan);
    desk->cell = plan_fitting_cell(area, 0.94 * plan.box.width, 0.94 * plan.box.height,
                                   LARGEST_FITTED_CELL * desk->layout.unit);
    desk_pan_to(desk, view, area.at.x + area.width / 2.0, area.at.y + area.height / 2.0);
}

static void enlarge_for_work(MasterDesk *desk)
{
    desk->cell = MAX(desk->cell, round(WORKING_CELL * desk->layout.unit));
}

void desk_bring_into_view(MasterDesk *desk, const DeskView *view, Place place)
{
    if (place.level != desk->level) {
        desk_fit_level(desk, view, place.level);
        enlarge_for_work(desk);
    }
    const Level *level = dungeon_level(view->game->dungeon, place.level);
    Box box = desk->layout.plan;
    desk_pan_to(
        desk, view,
        middle_that_shows(desk->middle_x, place.at.x, box.width / desk->cell, level->width),
        middle_that_shows(desk->middle_y, place.at.y, box.height / desk->cell, level->height));
}

void desk_find_party(MasterDesk *desk, const DeskView *view)
{
    Place party = view->game->walker.pose.place;
    desk_bring_into_view(desk, view, party);
    enlarge_for_work(desk);
    desk_pan_to(desk, view, party.at.x + 0.5, party.at.y + 0.5);
}

void desk_zoom(MasterDesk *desk, const DeskView *view, bool inward, PlanPoint fixed)
{
    const Level *level = dungeon_level(view->game->dungeon, desk->level);
    Box box = desk->layout.plan;
    double old = desk->cell;
    bool is_tiny = level->width * old < box.width / 2 && level->height * old < box.height / 2 &&
                   old <= WORKING_CELL * desk->layout.unit;
    if (inward ? old >= LARGEST_CELL * desk->layout.unit : is_tiny) {
        return;
    }
    desk->cell = plan_zoomed_cell(old, inward);
    double change = 1 / old - 1 / desk->cell;
    desk_pan_to(desk, view, desk->middle_x + (fixed.x - box.x - box.width / 2) * change,
                desk->middle_y + (fixed.y - box.y - box.height / 2) * change);
}

void desk_frame(MasterDesk *desk, const DeskView *view)
{
    DeskLayout old = desk->layout;
    desk->layout = lay_out(view);
    bool is_resized =
        old.tools.width != desk->layout.tools.width || old.plan.height != desk->layout.plan.height;
    Place party = view->game->walker.pose.place;
    if (!desk->is_framed || desk->level >= dungeon_level_count(view->game->dungeon)) {
        desk->level = -1;
    }
    if (desk->level < 0 || !place_equal(party, desk->followed) ||
        (is_resized && party.level == desk->level)) {
        desk_bring_into_view(desk, view, party);
    }
    if (is_resized) {
        desk->menu.count = 0;
    }
    desk->is_framed = true;
    desk->followed = party;
}
