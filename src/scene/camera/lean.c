#include "scene/camera/lean.h"

#include "scene/camera/fitted_route.h"
#include "scene/collision/prop_clearance.h"

#define AVATAR_RADIUS 0.15F
#define CUSHION 0.05F  // over which an offset starts to give way to a barrier
enum { STATIONS = 6 }; // parts that a step is measured in

// The share of the way from a clear point toward another that barriers allow. Each acts as the
// plane that faces the first point, so the result changes continuously, even past a post.
static float share_allowed(const Barriers *barriers, Segment way, bool is_avatar)
{
    float radius = is_avatar ? AVATAR_RADIUS : EYE_RADIUS;
    float share = 1;
    for (int i = 0; i < barriers->count; i++) {
        Contact contact = barrier_contact(&barriers->of[i], way.from);
        // Never less than the true approach, and less bound to the normal where that turns fast.
        vec2s back = glms_vec2_sub(way.from, way.to);
        float approach = glm_lerp(glms_vec2_norm(back), glms_vec2_dot(contact.normal, back),
                                  0.5F * glm_smoothstep(0, 0.25F, contact.distance));
        share = fminf(share, fmaxf(contact.distance - radius, CUSHION) / (approach + CUSHION));
    }
    return share;
}

// Adds the props round a cell, and the leaves and triggers of both cells of a step.
static void add_furniture(Barriers *barriers, const DungeonMap *map, Point cell, Point other_cell,
                          bool is_avatar)
{
    PropBounds props;
    prop_bounds_around(&props, map, cell);
    prop_clearance_add_barriers(barriers, &props, is_avatar);
    barriers_add_leaves(barriers, map, cell, 0, true);
    barriers_add_leaves(barriers, map, other_cell, 0, true);
    barriers_add_triggers(barriers, map, cell, 0);
    barriers_add_triggers(barriers, map, other_cell, 0);
}

vec2s lean_toward(const DungeonMap *map, Segment way, Point cell, Point other_cell, bool is_avatar)
{
    Barriers barriers;
    barriers.count = 0;
    add_furniture(&barriers, map, cell, other_cell, is_avatar);
    barriers_add_slabs(&barriers, map, cell);
    return glms_vec2_lerp(way.to, way.from, 1 - share_allowed(&barriers, way, is_avatar));
}

// Every door counts, so the eye keeps to the walker's side of it, and stays still as it opens.
static float share_at_rest(const DungeonMap *map, Point cell, vec2s at, vec2s offset,
                           bool is_avatar)
{
    Barriers barriers;
    barriers.count = 0;
    add_furniture(&barriers, map, cell, cell, is_avatar);
    barriers_add_slabs(&barriers, map, cell);
    fitted_add_sides(&barriers, map, cell, NULL);
    fitted_add_leaves(&barriers, map, cell, 0, LEAVES_SWEEP);
    return share_allowed(&barriers, (Segment){at, glms_vec2_add(at, offset)}, is_avatar);
}

static vec2s route_point_at(TrailPoint point, float across)
{
    point.across = across;
    return trail_route_point(&point);
}

// Whether a leaf is open may change during a step, so this asks whether the route keeps clear of
// it.
static void add_avoided_leaves(Barriers *barriers, const DungeonMap *map, const TrailPoint *point,
                               Point from)
{
    const LegRoute *route = &point->leg.route;
    int kept = barriers->count;
    fitted_add_leaves(barriers, map, from, 0, LEAVES_ALL);
    for (int i = kept; i < barriers->count; i++) {
        bool is_avoided = true;
        for (int j = 1; j < route->count; j++) {
            Segment part = {glms_vec2_add(route->points[j - 1], point_vector(point->to)),
                            glms_vec2_add(route->points[j], point_vector(point->to))};
            is_avoided &= barrier_clearance(&barriers->of[i], part) > EYE_RADIUS + CUSHION;
        }
        barriers->of[kept] = barriers->of[i];
        kept += is_avoided;
    }
    barriers->count = kept;
}

// The share changes evenly from one end of the step to its tightest place and on to the other end,
// so the eye does not dart as it passes a post. The door that the step leads through does not
// count.
static float share_on_route(const DungeonMap *map, const TrailPoint *point, vec2s rounding,
                            vec2s offset, bool is_avatar)
{
    Point from = point_step(point->to, direction_opposite(point->leg.direction));
    float across = point->across;
    float first = share_at_rest(map, from, glms_vec2_add(route_point_at(*point, 0), rounding),
                                offset, is_avatar);
    float last = share_at_rest(map, point->to, glms_vec2_add(route_point_at(*point, 1), rounding),
                               offset, is_avatar);
    Barriers barriers;
    barriers.count = 0;
    add_furniture(&barriers, map, point->to, from, is_avatar);
    fitted_add_unpassed(&barriers, map, from, point->leg.direction);
    add_avoided_leaves(&barriers, map, point, from);
    float least = glm_lerp(first, last, across);
    for (int i = 0; i < STATIONS; i++) {
        float station = i > 0 ? (float)i / STATIONS : across;
        vec2s at = glms_vec2_add(route_point_at(*point, station), rounding);
        float share = share_allowed(&barriers, (Segment){at, glms_vec2_add(at, offset)}, is_avatar);
        least =
            fminf(least, i == 0             ? share
                         : across < station ? glm_lerp(first, share, across / station)
                                            : glm_lerp(last, share, (1 - across) / (1 - station)));
    }
    return least;
}

vec2s lean_from_route(const DungeonMap *map, const Camera *camera, vec2s offset, bool is_avatar)
{
    TrailPoint point = camera_trail_point(camera);
    if (point.leg.route.count == 0 || point.across >= 1) {
        vec2s rest = fitted_rest(map, point.to);
        return glms_vec2_muladds(offset, share_at_rest(map, point.to, rest, offset, is_avatar),
                                 rest);
    }
    Segment corner = {trail_route_point(&point),
                      trail_rounded_point(&camera->trail, ease_value(&camera->behind))};
    Barriers walls;
    walls.count = 0;
    fitted_add_walls(&walls, map, cell_under(corner.from));
    vec2s at = glms_vec2_lerp(corner.from, corner.to, share_allowed(&walls, corner, false));
    return glms_vec2_muladds(
        offset, share_on_route(map, &point, glms_vec2_sub(at, corner.from), offset, is_avatar), at);
}
