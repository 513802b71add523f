#include "ui/plan/plan_window.h"

#include "game/master/master.h"
#include <math.h>

#include "dungeon/fit/fitting.h"
#include "dungeon/step.h"
#include "ui/plan/known_floor.h"
#include "ui/symbols/known_symbols.h"

#define ZOOM_FACTOR 1.3

Area plan_window(const Plan *plan, int margin)
{
    const Level *level = plan_level(plan).level;
    Box box = plan->box;
    Point first = {(int)floor((box.x - plan->origin_x) / plan->cell),
                   (int)floor((box.y - plan->origin_y) / plan->cell)};
    Point end = {(int)ceil((box.x + box.width - plan->origin_x) / plan->cell),
                 (int)ceil((box.y + box.height - plan->origin_y) / plan->cell)};
    if (!plan->repeats || !level->wraps_x) {
        first.x = MAX(first.x, 0);
        end.x = MIN(end.x, level->width);
    }
    if (!plan->repeats || !level->wraps_y) {
        first.y = MAX(first.y, 0);
        end.y = MIN(end.y, level->height);
    }
    return (Area){{first.x - margin, first.y - margin},
                  MAX(0, end.x - first.x + 2 * margin),
                  MAX(0, end.y - first.y + 2 * margin)};
}

void plan_centre_on(Plan *plan, double x, double y)
{
    plan->origin_x = round(plan->box.x + plan->box.width / 2 - x * plan->cell);
    plan->origin_y = round(plan->box.y + plan->box.height / 2 - y * plan->cell);
}

double plan_zoomed_cell(double cell, bool inward)
{
    if (inward) {
        return cell < 1 ? MIN(1, cell * 2) : ceil(cell * ZOOM_FACTOR);
    }
    return cell <= 1 ? cell / 2 : floor(cell / ZOOM_FACTOR);
}

Point plan_cell_under(const Plan *plan, double pixel_x, double pixel_y)
{
    const Level *level = plan_level(plan).level;
    double x = (pixel_x - plan->origin_x) / plan->cell;
    double y = (pixel_y - plan->origin_y) / plan->cell;
    Point cell = {(int)floor(x), (int)floor(y)};
    Point owner;
    return level_contains(level, cell) &&
                   known_floor_owner(
                       level, (Point){(int)(x * OUTLINE_UNITS), (int)(y * OUTLINE_UNITS)}, &owner)
               ? owner
               : cell;
}

static Box box_round(const Plan *plan, Point point)
{
    return (Box){plan->origin_x + ((double)point.x / OUTLINE_UNITS - 0.5) * plan->cell,
                 plan->origin_y + ((double)point.y / OUTLINE_UNITS - 0.5) * plan->cell, plan->cell,
                 plan->cell};
}

Box plan_stand_box(const Plan *plan, Point at)
{
    KnownLevel known = plan_level(plan);
    return known.level->fitting && known_is_explored(&known, at)
               ? box_round(plan, fitting_stand(known.level, at))
               : plan_cell_box(plan, at);
}

Box plan_portal_box(const Plan *plan, int portal)
{
    Portal door = *level_portal(plan_level(plan).level, portal);
    return box_round(plan, (Point){(door.from.x + door.to.x) / 2, (door.from.y + door.to.y) / 2});
}

SideKind plan_grid_side(const KnownLevel *known, Point at, Direction side)
{
    SideKind kind = known_side(known, at, side);
    return kind == SIDE_WINDOW ||
                   (kind != SIDE_OPEN && fitting_side_has_portal(known->level, at, side))
               ? SIDE_OUTLINE
               : kind;
}

bool plan_cell_is_busy(const Plan *plan, Point at)
{
    KnownLevel known = plan_level(plan);
    Cell cell = known_cell(&known, at);
    return cell.floor != FLOOR_ROCK &&
           (cell.floor != FLOOR_PLAIN || cell.door != SIDE_OPEN ||
            plan_load_symbol(&known, at) != SYMBOL_NONE ||
            known_first_trigger_symbol(&known, at) != SYMBOL_NONE ||
            (!plan->omits_walker &&
             place_equal((Place){plan->level, at}, plan->game->walker.pose.place)));
}

static bool looks_solid(const KnownLevel *known, Point at, Direction side)
{
    return SIDE_TRAITS[known_side(known, at, side)].solid;
}

Symbol plan_rise_symbol(const KnownLevel *known, Point at, Direction side)
{
    int rise = step_rise(known->level, at, side);
    Point next = point_step(at, side);
    if (rise == 0 || !known_is_explored(known, next) ||
        (looks_solid(known, at, side) && looks_solid(known, next, direction_opposite(side)))) {
        return SYMBOL_NONE;
    }
    return ABS(rise) > HEIGHT_STEP ? SYMBOL_LEDGE : SYMBOL_STEP;
}

bool plan_shows_note(const Plan *plan, const Note *note)
{
    KnownLevel known = plan_level(plan);
    if (master_is_present(plan->game) && !plan->reveal) {
        int index = (int)(note - (const Note *)known.level->notes->data);
        return known_is_explored(&known, note->at) &&
               master_note_is_shown(plan->game, plan->level, index);
    }
    return plan->reveal || (note->kind == NOTE_PUBLIC && known_is_explored(&known, note->at) &&
                            game_has_entered(plan->game, known.level_index, note->area));
}
