#include "scene/body/body_cell.h"

#include "scene/body/body_fitted.h"
#include "scene/camera/step_path.h"

#define ROUNDING 1e-5F
#define MAX_OVERHANG 0.75F // with the radius, less than the cell that is searched for barriers
#define HYSTERESIS 0.05F   // between two cells that the body overhangs

enum { MAX_STEPS = 3 }; // a goal that is further off could drop out of the search on the way

// How far a point lies outside a cell; negative inside, and infinite if it does not belong there.
static float overhang(const BodySurroundings *around, Point cell, vec2s position)
{
    bool inside = true;
    float distance = INFINITY;
    for (Direction side = NORTH; side <= WEST; side++) {
        Segment segment = barrier_of_side(around->map, cell, side).segment;
        inside &= segment_front(segment, position) >= 0;
        distance =
            fminf(distance, barrier_contact(&(Barrier){.segment = segment}, position).distance);
    }
    float outside = inside ? -distance : distance;
    if (outside > MAX_OVERHANG ||
        barriers_cross(&around->slabs,
                       (Segment){position, step_path_middle(around->map, &around->slabs, cell)})) {
        return INFINITY;
    }
    return outside;
}

// Searches the cells around, nearest first. Any step but a plain one needs the body to be there.
static BodyCell find_among_slabs(const BodySurroundings *around, vec2s position, Direction *way)
{
    Point queue[NEAR_CELLS] = {{0, 0}};
    Direction first_steps[NEAR_CELLS] = {NORTH};
    int steps[NEAR_CELLS] = {0};
    bool reached[NEAR_CELLS] = {[OWN_CELL] = true};
    float least = overhang(around, queue[0], position);
    BodyCell found = isfinite(least) ? BODY_CELL_SAME : BODY_CELL_NONE;
    for (int i = 0, count = 1; i < count && least > ROUNDING; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(queue[i], side);
            int index = near_cell_index(next);
            bool is_plain = body_surroundings_is_plain(around, queue[i], side);
            if (index < 0 || reached[index] || !(i == 0 ? around->open[side] : is_plain)) {
                continue;
            }
            Direction first = i == 0 ? side : first_steps[i];
            float outside = overhang(around, next, position);
            if (outside <= 0 || (is_plain && outside < least - HYSTERESIS)) {
                least = outside;
                found = BODY_CELL_OTHER;
                *way = first;
            }
            if (is_plain && steps[i] + 1 < MAX_STEPS) {
                steps[count] = steps[i] + 1;
                reached[index] = true;
                first_steps[count] = first;
                queue[count++] = next;
            }
        }
    }
    return found;
}

BodyCell body_cell_find(const BodySurroundings *around, vec2s position, vec2s velocity,
                        Direction *way)
{
    if (map_is_fitted(around->map)) {
        Point owner;
        return fitted_owner(around->map, position, &owner) ? body_way_to_cell(around, owner, way)
                                                           : BODY_CELL_NONE;
    }
    if (around->slabs.count > 0) {
        return find_among_slabs(around, position, way);
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        // Two cages may leave a gap at an illusion. In there, the body belongs to the one ahead.
        Barrier back =
            barrier_of_side(around->map, direction_offset(side), direction_opposite(side));
        if (around->open[side] && body_surroundings_gap(around, side, position) < -ROUNDING &&
            (segment_front(back.segment, position) > 0 ||
             glms_vec2_dot(velocity, direction_vector(side)) > 0)) {
            *way = side;
            return BODY_CELL_OTHER;
        }
    }
    return BODY_CELL_SAME;
}
