#include "scene/camera/stance.h"

#include "scene/camera/fitted_route.h"
#include "scene/camera/lean.h"
#include "scene/camera/step_path.h"
#include "scene/collision/headroom.h"
#include "scene/collision/prop_clearance.h"

#define DUCKING 0.15F // of a step, at each end, to fit the eye to the opening between two cells

static Cell known_cell_at(const DungeonMap *map, Point cell)
{
    return known_cell(dungeon_map_level(map), map_point(map, cell));
}

// The height of any stairs under a point of the grid, above their cell's floor.
static float stairs_height(const DungeonMap *map, vec2s point)
{
    Point under = cell_under(point);
    Cell cell = known_cell_at(map, under);
    if (!floor_is_stairs(cell.floor)) {
        return 0;
    }
    vec2s within = glms_vec2_sub(point, point_vector(under));
    float along = glms_vec2_dot(within, direction_vector(cell.facing)) + 0.5F;
    // Stairs that stand free can be left by any side, so the height runs out toward every edge.
    float inside = 0.5F - fmaxf(fabsf(within.x), fabsf(within.y));
    return along * glm_smoothstep(0, 0.2F, inside) *
           (cell.floor == FLOOR_STAIRS_UP ? STAIRS_RISE : -STAIRS_FALL);
}

static float eye_above_feet(StanceOptions options, float stairs)
{
    return glm_clamp(options.eye_height + 0.6F * stairs, 0.12F, 0.8F);
}

// How much of its setback and bump the eye has room for between the walls of a warped cell.
static float leeway_in(const DungeonMap *map, Point cell)
{
    const CellShape *shape = dungeon_map_shape(map, cell);
    float leeway = 1;
    for (Direction side = NORTH; shape && shape->warped && side <= WEST; side++) {
        Barrier wall = barrier_of_side(map, cell, side);
        vec2s middle = glms_vec2_add(cage_warp(&shape->cage, (vec2s){{0, 0}}), point_vector(cell));
        float spare =
            1 - (wall.reach + EYE_RADIUS) / fmaxf(segment_front(wall.segment, middle), GAP);
        leeway = glm_clamp(0.5F * spare / (CAMERA_SETBACK + CAMERA_BUMP_DEPTH), 0, leeway);
    }
    return leeway;
}

// In a doorway the eye is not set back, or the jambs would fill the view.
static float setback_in(const DungeonMap *map, Point cell)
{
    return mesh_model(mesh_of_side(known_cell_at(map, cell).door))->in_doorway ? 0 : CAMERA_SETBACK;
}

// Keeps the eye under the ceiling of the cell that it is in, and within the opening to the next.
static float fit_eye(const DungeonMap *map, const TrailPoint *point, float eye)
{
    Direction back = direction_opposite(point->leg.direction);
    Point from = point_step(point->to, back);
    float in_cell = fminf(eye, headroom_top(map, point->across < 0.5F ? from : point->to));
    float between = fminf(eye, headroom_top_between(map, point->to, back));
    if (!leg_is_steep(point->leg)) {
        float sill = fmaxf(headroom_floor(map, from), headroom_floor(map, point->to));
        between = fmaxf(between, sill + HEADROOM_MARGIN);
    }
    return glm_lerp(in_cell, between,
                    glm_smoothstep(0, DUCKING, fminf(point->across, 1 - point->across)));
}

static Stance stepping(const Camera *camera, const DungeonMap *map, StanceOptions options)
{
    TrailPoint point = camera_trail_point(camera);
    Direction way = point.leg.direction;
    Point from = point.across < 1 ? point_step(point.to, direction_opposite(way)) : point.to;
    float setback = options.is_avatar
                        ? 0
                        : glm_lerp(setback_in(map, from), setback_in(map, point.to), point.across);
    vec2s offset = glms_vec2_scale(heading_vector(camera_heading(camera)), -setback);
    if (options.bump) {
        offset = glms_vec2_add(offset, camera_bump_offset(camera));
    }
    float leeway =
        point.leeway * glm_lerp(leeway_in(map, from), leeway_in(map, point.to), point.across);

    Stance stance = {.on_grid = glms_vec2_muladds(offset, leeway, camera_position(camera))};
    if (map_is_fitted(map)) {
        stance.position =
            lean_from_route(map, camera, glms_vec2_scale(offset, leeway), options.is_avatar);
    } else {
        Segment lean = {step_path_point(map, point.to, way, point.across, options.is_avatar),
                        step_path_warp(map, point.to, way, stance.on_grid)};
        stance.position = lean_toward(map, lean, point.to, from, options.is_avatar);
    }
    stance.feet = headroom_floor(map, point.to) - point.leg.rise * (1 - point.risen);
    stance.stairs = stairs_height(map, stance.on_grid);
    stance.eye = fit_eye(map, &point, stance.feet + eye_above_feet(options, stance.stairs));
    return stance;
}

static Stance walking_freely(const Camera *camera, const DungeonMap *map, StanceOptions options)
{
    FreePlace place = camera_free_place(camera);
    Stance stance = {.position = place.position,
                     .feet = headroom_floor(map, (Point){0, 0}) + place.height};
    if (options.bump) {
        stance.position = glms_vec2_add(stance.position, camera_bump_offset(camera));
    }
    stance.on_grid = glms_vec2_clamp(stance.position, -0.4999F, 0.4999F);
    stance.stairs = stairs_height(map, stance.position);
    stance.eye = stance.feet + fminf(eye_above_feet(options, stance.stairs), place.headroom);
    return stance;
}

// The straight way back from free walking may graze a post.
static vec2s avoid_slabs(const DungeonMap *map, vec2s point)
{
    Barriers slabs;
    slabs.count = 0;
    fitted_add_shut(&slabs, map, map_is_fitted(map) ? cell_under(point) : (Point){0, 0});
    for (int i = 0; i < slabs.count; i++) {
        Contact contact = barrier_contact(&slabs.of[i], point);
        point = glms_vec2_muladds(contact.normal, fmaxf(EYE_RADIUS - contact.distance, 0), point);
    }
    return point;
}

static void clear_props(Stance *stance, const DungeonMap *map, float freedom, bool is_avatar)
{
    PropBounds props;
    prop_bounds_around(&props, map, cell_under(stance->position));
    if (props.count == 0) {
        return;
    }
    if (freedom > 0) {
        // A step's route is clear already, but walls may have kept the body from swerving.
        vec2s clear = prop_clearance_push_out(&props, stance->position, is_avatar);
        stance->position = avoid_slabs(
            map, glms_vec2_lerp(stance->position, clear, glm_smoothstep(0, 0.2F, freedom)));
    }
    if (is_avatar) {
        stance->stairs =
            prop_clearance_feet(&props, stance->position, stance->feet + stance->stairs) -
            stance->feet;
    } else {
        stance->eye = prop_clearance_eye(&props, stance->position, stance->eye);
    }
}

Stance stance_of_camera(const Camera *camera, const DungeonMap *map, StanceOptions options)
{
    float freedom = ease_value(&camera->freedom);
    bool is_free = camera_is_free(camera);
    Stance stance = is_free ? walking_freely(camera, map, options) : stepping(camera, map, options);
    if (!is_free && freedom > 0) {
        Stance left = walking_freely(camera, map, options);
        stance.position = avoid_slabs(map, glms_vec2_lerp(stance.position, left.position, freedom));
        stance.feet = glm_lerp(stance.feet, left.feet, freedom);
        stance.stairs = glm_lerp(stance.stairs, left.stairs, freedom);
        stance.eye = glm_lerp(stance.eye, left.eye, freedom);
    }
    clear_props(&stance, map, freedom, options.is_avatar);
    return stance;
}

bool stance_return_is_blocked(const Camera *camera, const DungeonMap *map)
{
    if (!map_is_fitted(map) || ease_value(&camera->freedom) == 0 || camera_is_free(camera)) {
        return false;
    }
    vec2s left = camera_free_place(camera).position;
    vec2s now = stepping(camera, map, (StanceOptions){0}).position;
    return isfinite(fitted_first_hit(map, (Segment){left, now}).share) ||
           isfinite(fitted_first_hit(map, (Segment){left, fitted_rest(map, (Point){0, 0})}).share);
}
