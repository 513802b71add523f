#include "ui/map/plan_window.h"

#include <math.h>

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
