#include "scene/camera/pick.h"

#include <cglm/struct/vec3.h>

#include "scene/camera/camera.h"
#include "scene/collision/fitted_barriers.h"
#include "scene/collision/prop_bounds.h"
#include "scene/trigger_place.h"

#define LEAST_RADIUS 0.2F    // of a prop's target, so that flat and thin ones can be hit
#define WALL_PROP_REACH 0.4F // to each side of the middle of its wall
#define TRIGGER_TOP 0.75F
#define BEFORE_HIT 0.2F  // along the ray, to a point on the near side of a drawn wall
enum { MAX_CELLS = 12 }; // that the ray is followed through

// Distances along it are multiples of `way` and `climb`.
typedef struct Ray {
    vec2s from;
    vec2s way;
    float height;
    float climb;
} Ray;

static Ray ray_through(const Viewpoint *viewpoint, vec2s point)
{
    float half_height = tanf(viewpoint->fov_radians / 2);
    float up = point.y * half_height;
    float ahead = cosf(viewpoint->pitch) - up * sinf(viewpoint->pitch);
    vec2s right = glms_vec2_scale(heading_vector(viewpoint->heading + GLM_PI_2f),
                                  point.x * half_height * viewpoint->aspect);
    return (Ray){{{viewpoint->eye[0], viewpoint->eye[2]}},
                 glms_vec2_muladds(heading_vector(viewpoint->heading), ahead, right),
                 viewpoint->eye[1],
                 sinf(viewpoint->pitch) + up * cosf(viewpoint->pitch)};
}

static float height_at(const Ray *ray, float distance)
{
    return ray->height + ray->climb * distance;
}

// Infinite for a miss.
static float distance_to_cylinder(const Ray *ray, const PropBound *bound)
{
    float radius = fmaxf(bound->radius + glms_vec2_norm(bound->wing), LEAST_RADIUS);
    vec2s to_middle = glms_vec2_sub(bound->middle, ray->from);
    float scale = fmaxf(glms_vec2_norm2(ray->way), 1e-9F);
    float nearest = glms_vec2_dot(to_middle, ray->way) / scale;
    float square = nearest * nearest + (glm_pow2(radius) - glms_vec2_norm2(to_middle)) / scale;
    if (square < 0) {
        return INFINITY;
    }
    float enters = fmaxf(nearest - sqrtf(square), 0);
    float leaves = nearest + sqrtf(square);
    bool hits = leaves > 0 && fminf(height_at(ray, enters), height_at(ray, leaves)) <= bound->top &&
                fmaxf(height_at(ray, enters), height_at(ray, leaves)) >= bound->bottom;
    return hits ? enters : INFINITY;
}

typedef struct Crossing {
    Direction side;
    float distance;
    float off_middle; // along the side
} Crossing;

static Crossing leave_cell(const DungeonMap *map, const Ray *ray, Point cell)
{
    Crossing first = {.distance = INFINITY};
    for (Direction side = NORTH; side <= WEST; side++) {
        Segment segment = barrier_of_side(map, cell, side).segment;
        float approach = -glms_vec2_dot(segment_normal(segment), ray->way);
        float distance = approach > 0 ? segment_front(segment, ray->from) / approach : INFINITY;
        if (distance < first.distance) {
            first = (Crossing){side, distance,
                               glms_vec2_distance(glms_vec2_muladds(ray->way, distance, ray->from),
                                                  glms_vec2_lerp(segment.from, segment.to, 0.5F))};
        }
    }
    return first;
}

// Only one that is nearer than `least`.
static Pick pick_prop(const DungeonMap *map, const Ray *ray, Point cell, Crossing crossing,
                      float least)
{
    PropBounds props;
    props.count = 0;
    prop_bounds_add(&props, map, cell);
    Pick pick = {0};
    for (const PropBound *bound = props.of; bound < props.of + props.count; bound++) {
        float up_wall = height_at(ray, crossing.distance) - bound->bottom;
        bool on_wall = bound->prop.side == crossing.side && crossing.off_middle < WALL_PROP_REACH &&
                       up_wall > 0 && up_wall < 1;
        float distance = PROP_TRAITS[bound->prop.kind].mount != MOUNT_WALL
                             ? distance_to_cylinder(ray, bound)
                         : on_wall ? crossing.distance
                                   : INFINITY;
        if (distance < least) {
            least = distance;
            pick = (Pick){PICK_PROP, cell, bound->prop.side, bound->prop.kind};
        }
    }
    return pick;
}

// What stops the ray as it leaves a cell, at a height above the floor.
static PickKind pick_side(const DungeonMap *map, Point cell, Direction side, float height)
{
    const KnownLevel *known = dungeon_map_level(map);
    Point at = map_point(map, cell);
    if (height < TRIGGER_TOP && trigger_places(known, at) >> side & 1) {
        return PICK_TRIGGER;
    }
    SideKind kind = map_is_fitted(map) && fitted_side_is_drawn(map, cell, side)
                        ? SIDE_OPEN
                        : known_side(known, at, side);
    if (side_is_masonry(kind) || kind == SIDE_OUTLINE) {
        return PICK_WALL;
    }
    Point next = point_step(at, side);
    Cell beyond = known_cell(known, next);
    bool is_shut =
        (SIDE_TRAITS[kind].door && !known_door_is_open(known, at, side)) ||
        (SIDE_TRAITS[beyond.door].door && !cell_door_is_open(beyond, known_marks(known, next)));
    return !is_shut ? PICK_NOTHING : height < 1 ? PICK_DOOR : PICK_WALL;
}

// A door that a step from the walker's cell leads through counts as on that side of it.
static Pick pick_drawn(const DungeonMap *map, const Ray *ray, const FittedHit *hit, float floor)
{
    float distance = hit->share * MAX_CELLS;
    SideKind kind = side_as_first_seen(fitted_kind(map, &hit->barrier));
    bool is_door = SIDE_TRAITS[kind].door && height_at(ray, distance) - floor < 1;
    Pick pick = {is_door ? PICK_DOOR : PICK_WALL,
                 .side = heading_nearest(atan2f(ray->way.x, -ray->way.y))};
    for (Direction side = NORTH; side <= WEST; side++) {
        if (fitted_step_passes(map, pick.cell, side, hit->barrier.portal)) {
            pick.side = side;
            return pick;
        }
    }
    vec2s before = glms_vec2_muladds(ray->way, fmaxf(distance - BEFORE_HIT, 0), ray->from);
    if (!fitted_owner(map, before, &pick.cell)) {
        return (Pick){0};
    }
    if (is_door && point_equal(pick.cell, (Point){0, 0})) {
        pick.cell = direction_offset(pick.side); // no step from here leads through it
    }
    return pick;
}

Pick pick_at(const DungeonMap *map, const Viewpoint *viewpoint, vec2s point)
{
    Ray ray = ray_through(viewpoint, point);
    Point cell = {(int)lroundf(viewpoint->grid_eye[0]), (int)lroundf(viewpoint->grid_eye[1])};
    FittedHit hit = {.share = INFINITY};
    if (map_is_fitted(map)) {
        cell = cell_under(ray.from);
        hit = fitted_first_hit(
            map, (Segment){ray.from, glms_vec2_muladds(ray.way, MAX_CELLS, ray.from)});
    }
    for (int i = 0; i < MAX_CELLS && dungeon_map_shape(map, cell); i++) {
        const CellHeights *heights = &dungeon_map_shape(map, cell)->heights;
        Crossing crossing = leave_cell(map, &ray, cell);
        float drawn = hit.share * MAX_CELLS;
        Pick pick = pick_prop(map, &ray, cell, crossing, drawn);
        float height = height_at(&ray, fminf(crossing.distance, drawn));
        if (pick.kind == PICK_PROP || !(height > heights->floor && height < heights->top)) {
            return pick;
        }
        if (drawn < crossing.distance) {
            return pick_drawn(map, &ray, &hit, heights->floor);
        }
        PickKind kind = pick_side(map, cell, crossing.side, height - heights->floor);
        if (kind != PICK_NOTHING) {
            return (Pick){kind, cell, .side = crossing.side};
        }
        cell = point_step(cell, crossing.side);
    }
    return (Pick){0};
}
