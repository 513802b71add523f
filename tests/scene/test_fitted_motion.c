// Steps and walks freely on random fitted levels, and measures the eye against the drawing itself.
#include "support/allocations.h"
#include "support/motion_fixture.h"
#include "support/random_drawing.h"
#include "support/testing.h"

#include "dungeon/fit/fitting.h"
#include "scene/collision/fitted_barriers.h"

#define FRAME (1.0F / 120)
#define STEP_SECONDS 0.25F
enum { SEEDS = 8 };

static vec2s on_plan(Point point)
{
    return (vec2s){{(float)point.x / OUTLINE_UNITS - 0.5F, (float)point.y / OUTLINE_UNITS - 0.5F}};
}

static vec2s eye_of(const Rig *rig)
{
    vec3s eye = rig_eye(rig);
    return (vec2s){{eye.x, eye.z}};
}

static Segment line_of(const Rig *rig, int index)
{
    const Portal *portal = level_portal(game_level(rig->walk.game), index);
    return (Segment){on_plan(portal->from), on_plan(portal->to)};
}

static int portal_count(const Rig *rig)
{
    return (int)game_level(rig->walk.game)->portals->len;
}

static bool is_open(const Rig *rig, int portal)
{
    return known_portal_is_open(dungeon_map_level(rig->scene->map), portal);
}

// From a move to the nearest line of a wall, a window or a shut door; negative if it crosses one.
static float clearance(const Rig *rig, Segment move)
{
    vec3s from = {{move.from.x, 0, move.from.y}};
    vec3s to = {{move.to.x, 0, move.to.y}};
    float least = rig_crosses_wall(rig, from, to) ? -1 : rig_wall_distance(rig, to);
    for (int i = 0; i < portal_count(rig); i++) {
        float distance = barrier_clearance(&(Barrier){.segment = line_of(rig, i)}, move);
        least = distance < least && !is_open(rig, i) ? distance : least;
    }
    return least;
}

static void put_walker(Rig *rig, Point cell, Direction facing)
{
    Walker walker = rig->walk.game->walker;
    walker.pose = (Pose){{0, cell}, facing};
    game_restore_walker(rig->walk.game, walker);
    scene_show(rig->scene, rig->walk.game);
    rig->body = (Body){0};
}

// A point that far in front of a door's middle.
static vec2s before_door(Segment door, float distance)
{
    return glms_vec2_muladds(segment_normal(door), distance,
                             glms_vec2_lerp(door.from, door.to, 0.5F));
}

static bool find_owner(const Rig *rig, vec2s point, Point *cell)
{
    Point at = {(int)floorf((point.x + 0.5F) * OUTLINE_UNITS),
                (int)floorf((point.y + 0.5F) * OUTLINE_UNITS)};
    return fitting_owner(game_level(rig->walk.game), at, cell);
}

static bool put_body(Rig *rig, vec2s point, vec2s way)
{
    Point cell;
    if (!find_owner(rig, point, &cell)) {
        return false;
    }
    put_walker(rig, cell, heading_nearest(atan2f(way.x, -way.y)));
    rig->body = body_at(rig->scene->map, glms_vec2_sub(point, point_vector(cell)));
    camera_place(&rig->scene->camera, rig->body.place);
    return true;
}

static Drive drive_along(vec2s way)
{
    return (Drive){way, .top_speed = 3, .mass = 0.15F, .deceleration = 12};
}

static float leaf_distance(const Rig *rig, vec2s point)
{
    Barriers leaves;
    leaves.count = 0;
    fitted_add_leaves(&leaves, rig->scene->map, (Point){0, 0}, 0, LEAVES_OPEN);
    point = glms_vec2_sub(point, point_vector(dungeon_map_centre(rig->scene->map)));
    return barriers_clearance(&leaves, (Segment){point, point});
}

static void watch(Rig *rig, float seconds)
{
    const Camera *camera = &rig->scene->camera;
    for (int frame = 0; (float)frame * FRAME < seconds || scene_is_busy(rig->scene); frame++) {
        Segment move = {.from = eye_of(rig)};
        scene_advance(rig->scene, FRAME);
        move.to = eye_of(rig);
        assert_true(clearance(rig, move) > 0.13F);
        assert_true(glms_vec2_distance(move.from, move.to) / FRAME <
                    4 + 2 * camera_speed(camera) +
                        CAMERA_SETBACK * fabsf(ease_velocity(&camera->turn)));
    }
}

// Single presses, a held key and running take turns, with some of every command.
static void stepping_keeps_clear_of_the_drawing_and_never_jumps(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_auto(Rig) rig = rig_in(random_drawing(seed), STYLE_CRYPT);
        Random random = {seed};
        scene_set_camera(rig.scene, seed % 4 == 3 ? CAMERA_ORBIT : CAMERA_FIRST);
        for (int i = 0; i < 180; i++) {
            Segment door = line_of(&rig, random_below(&random, portal_count(&rig)));
            Point cell;
            if (i % 20 == 0 && find_owner(&rig, before_door(door, 0.3F), &cell)) {
                put_walker(&rig, cell, NORTH);
            }
            int gait = i / 20 % 3;
            Tempo tempo = {gait == 2 ? 0.6F * STEP_SECONDS : STEP_SECONDS, .repeated = gait > 0};
            vec2s before = eye_of(&rig);
            allocations_start();
            rig_command(&rig, random_command(&random), tempo);
            assert_true(fade_amount(&rig.scene->fade) > 0 ||
                        glms_vec2_distance(before, eye_of(&rig)) < 0.005F);
            watch(&rig, tempo.seconds);
            assert_int_equal(allocations_stop(), 0);
            assert_true(camera_is_moving(&rig.scene->camera) ||
                        leaf_distance(&rig, eye_of(&rig)) > 0.05F);
        }
    }
}

static void the_avatar_rests_at_the_stands_and_rounds_a_corner_at_an_even_pace(void **state)
{
    (void)state;
    g_auto(Rig) rig = rig_in_text("dungeon 2\nlevel: One\nfacing: east\nsteps: fitted\n@..\n...\n"
                                  "wall: 1,0 1,0.6\n");
    scene_set_camera(rig.scene, CAMERA_ORBIT);
    const Level *level = game_level(rig.walk.game);
    assert_true(fitting_corner(level, (Point){0, 0}, EAST, 0, &(Point){0, 0}));
    assert_near(glms_vec2_distance(eye_of(&rig), on_plan(fitting_stand(level, (Point){0, 0}))), 0,
                1e-4);
    rig_command(&rig, COMMAND_FORWARD, (Tempo){.seconds = 1});
    for (vec2s last = GLMS_VEC2_ZERO; scene_is_moving(rig.scene);) {
        vec2s before = eye_of(&rig);
        float behind = ease_value(&rig.scene->camera.behind);
        scene_advance(rig.scene, FRAME);
        vec2s move = glms_vec2_sub(eye_of(&rig), before);
        float due = behind - ease_value(&rig.scene->camera.behind);
        assert_near(glms_vec2_norm(move), due, 0.35 * due + 1e-4);
        move = due > 1e-3F ? glms_vec2_normalize(move) : GLMS_VEC2_ZERO;
        assert_true(glms_vec2_dot(move, last) >=
                    0.95F * glms_vec2_norm(move) * glms_vec2_norm(last));
        last = move;
    }
    assert_near(glms_vec2_distance(eye_of(&rig), on_plan(fitting_stand(level, (Point){1, 0}))), 0,
                1e-4);
}

// Rounding may put a point that is on a boundary to either side of it.
static bool walker_owns(const Rig *rig, vec2s point)
{
    bool owns = false;
    for (int i = 0; i < 4; i++) {
        Point owner;
        vec2s near =
            glms_vec2_muladds(heading_vector(GLM_PI_4f + (float)i * GLM_PI_2f), 1e-3F, point);
        owns |= find_owner(rig, near, &owner) &&
                point_equal(owner, rig->walk.game->walker.pose.place.at);
    }
    return owns;
}

static void a_free_walker_keeps_clear_and_the_game_follows(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_auto(Rig) rig = rig_in(random_drawing(seed), STYLE_CRYPT);
        Random random = {seed};
        for (int i = 0; i < 60; i++) {
            vec2s way = heading_vector(2 * GLM_PIf * (float)random_unit(&random));
            Segment door = line_of(&rig, random_below(&random, portal_count(&rig)));
            if (i % 10 == 0) {
                assert_true(put_body(&rig, before_door(door, 0.3F), way));
            }
            allocations_start();
            for (int frame = 0; frame < 60; frame++) {
                Segment move = {.from = eye_of(&rig)};
                rig_drive(&rig, drive_along(way), FRAME);
                move.to = eye_of(&rig);
                assert_true(clearance(&rig, move) > 0.14F);
                assert_true(glms_vec2_distance(move.from, move.to) < 6 * FRAME);
                assert_true(walker_owns(&rig, move.to));
            }
            assert_int_equal(allocations_stop(), 0);
        }
    }
}

// Walks straight at its middle. False if the point to start from belongs to no cell.
static bool walk_through(Rig *rig, Segment doorway)
{
    vec2s way = glms_vec2_negate(segment_normal(doorway));
    if (!put_body(rig, before_door(doorway, 0.4F), way)) {
        return false;
    }
    for (int frame = 0; frame < 60 && segment_front(doorway, eye_of(rig)) > -0.3F; frame++) {
        rig_drive(rig, drive_along(way), 1.0F / 30);
    }
    assert_true(segment_front(doorway, eye_of(rig)) <= -0.3F);
    assert_true(walker_owns(rig, eye_of(rig)));
    return true;
}

// The gap between one wall and the next in line with it, if nothing fills it.
static bool find_doorway(const Rig *rig, guint outline, Segment *gap)
{
    const Level *level = game_level(rig->walk.game);
    const GArray *first = g_ptr_array_index(level->outlines, outline);
    const GArray *second = g_ptr_array_index(level->outlines, outline + 1);
    *gap = (Segment){on_plan(g_array_index(first, Point, 1)),
                     on_plan(g_array_index(second, Point, 0))};
    float width = glms_vec2_distance(gap->from, gap->to);
    bool is_doorway = width > 0.7F && width < 1.01F &&
                      fabsf(segment_front(*gap, on_plan(g_array_index(first, Point, 0)))) < 0.01F &&
                      fabsf(segment_front(*gap, on_plan(g_array_index(second, Point, 1)))) < 0.01F;
    return is_doorway &&
           clearance(rig, (Segment){before_door(*gap, 0.4F), before_door(*gap, -0.4F)}) > 0.2F;
}

static void a_free_walker_passes_every_doorway_from_either_side(void **state)
{
    (void)state;
    int doors = 0;
    int gaps = 0;
    for (int i = 0; i < 4 * SEEDS; i++) {
        g_auto(Rig) rig = rig_in(random_drawing((uint64_t)i / 2), STYLE_CRYPT);
        const Level *level = game_level(rig.walk.game);
        Segment line;
        for (guint j = 0; j + 1 < level->outlines->len; j++) {
            gaps += find_doorway(&rig, j, &line) &&
                    walk_through(&rig, i % 2 ? line : (Segment){line.to, line.from});
        }
        for (int j = 0, edges = 0; j < portal_count(&rig); j++) {
            line = line_of(&rig, j);
            doors += fitting_edges_of_portal(level, j, &edges) &&
                     walk_through(&rig, i % 2 ? line : (Segment){line.to, line.from});
        }
    }
    assert_true(doors > 400 && gaps > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_keeps_clear_of_the_drawing_and_never_jumps),
        cmocka_unit_test(the_avatar_rests_at_the_stands_and_rounds_a_corner_at_an_even_pace),
        cmocka_unit_test(a_free_walker_keeps_clear_and_the_game_follows),
        cmocka_unit_test(a_free_walker_passes_every_doorway_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
