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

static vec2s eye_of(const MotionFixture *fixture)
{
    vec3s eye = motion_eye(fixture);
    return (vec2s){{eye.x, eye.z}};
}

static Segment line_of(const MotionFixture *fixture, int index)
{
    const Portal *portal = level_portal(game_level(fixture->walk.game), index);
    return (Segment){on_plan(portal->from), on_plan(portal->to)};
}

static int portal_count(const MotionFixture *fixture)
{
    return (int)game_level(fixture->walk.game)->portals->len;
}

static bool is_open(const MotionFixture *fixture, int portal)
{
    return known_portal_is_open(dungeon_map_level(fixture->scene->map), portal);
}

// From a move to the nearest line of a wall, a window or a shut door; negative if it crosses one.
static float clearance(const MotionFixture *fixture, Segment move)
{
    vec3s from = {{move.from.x, 0, move.from.y}};
    vec3s to = {{move.to.x, 0, move.to.y}};
    float least = motion_crosses_wall(fixture, from, to) ? -1 : motion_wall_distance(fixture, to);
    for (int i = 0; i < portal_count(fixture); i++) {
        float distance = barrier_clearance(&(Barrier){.segment = line_of(fixture, i)}, move);
        least = distance < least && !is_open(fixture, i) ? distance : least;
    }
    return least;
}

static void put_walker(MotionFixture *fixture, Point cell, Direction facing)
{
    Walker walker = fixture->walk.game->walker;
    walker.pose = (Pose){{0, cell}, facing};
    game_restore_walker(fixture->walk.game, walker);
    scene_show(fixture->scene, fixture->walk.game);
    fixture->body = (Body){0};
}

// A point that far in front of a door's middle.
static vec2s before_door(Segment door, float distance)
{
    return glms_vec2_muladds(segment_normal(door), distance,
                             glms_vec2_lerp(door.from, door.to, 0.5F));
}

static bool find_owner(const MotionFixture *fixture, vec2s point, Point *cell)
{
    Point at = {(int)floorf((point.x + 0.5F) * OUTLINE_UNITS),
                (int)floorf((point.y + 0.5F) * OUTLINE_UNITS)};
    return fitting_owner(game_level(fixture->walk.game), at, cell);
}

static bool put_body(MotionFixture *fixture, vec2s point, vec2s way)
{
    Point cell;
    if (!find_owner(fixture, point, &cell)) {
        return false;
    }
    put_walker(fixture, cell, heading_nearest(atan2f(way.x, -way.y)));
    fixture->body = body_at(fixture->scene->map, glms_vec2_sub(point, point_vector(cell)));
    camera_place(&fixture->scene->camera, fixture->body.place);
    return true;
}

static Drive drive_along(vec2s way)
{
    return (Drive){way, .top_speed = 3, .mass = 0.15F, .deceleration = 12};
}

static float leaf_distance(const MotionFixture *fixture, vec2s point)
{
    Barriers leaves;
    leaves.count = 0;
    fitted_add_leaves(&leaves, fixture->scene->map, (Point){0, 0}, 0, LEAVES_OPEN);
    point = glms_vec2_sub(point, point_vector(dungeon_map_centre(fixture->scene->map)));
    return barriers_clearance(&leaves, (Segment){point, point});
}

static void watch(MotionFixture *fixture, float seconds)
{
    const Camera *camera = &fixture->scene->camera;
    for (int frame = 0; (float)frame * FRAME < seconds || scene_is_busy(fixture->scene); frame++) {
        Segment move = {.from = eye_of(fixture)};
        scene_advance(fixture->scene, FRAME);
        move.to = eye_of(fixture);
        assert_true(clearance(fixture, move) > 0.13F);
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
        g_auto(MotionFixture) fixture = motion_in(random_drawing(seed), STYLE_CRYPT);
        Random random = {seed};
        scene_set_camera(fixture.scene, seed % 4 == 3 ? CAMERA_ORBIT : CAMERA_FIRST);
        for (int i = 0; i < 180; i++) {
            Segment door = line_of(&fixture, random_below(&random, portal_count(&fixture)));
            Point cell;
            if (i % 20 == 0 && find_owner(&fixture, before_door(door, 0.3F), &cell)) {
                put_walker(&fixture, cell, NORTH);
            }
            int gait = i / 20 % 3;
            Tempo tempo = {gait == 2 ? 0.6F * STEP_SECONDS : STEP_SECONDS, .repeated = gait > 0};
            vec2s before = eye_of(&fixture);
            allocations_start();
            motion_command(&fixture, random_command(&random), tempo);
            assert_true(fade_amount(&fixture.scene->fade) > 0 ||
                        glms_vec2_distance(before, eye_of(&fixture)) < 0.005F);
            watch(&fixture, tempo.seconds);
            assert_int_equal(allocations_stop(), 0);
            assert_true(camera_is_moving(&fixture.scene->camera) ||
                        leaf_distance(&fixture, eye_of(&fixture)) > 0.05F);
        }
    }
}

static void the_avatar_rests_at_the_stands_and_rounds_a_corner_at_an_even_pace(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text("dungeon 2\nlevel: One\nfacing: east\nsteps: fitted\n@..\n...\n"
                       "wall: 1,0 1,0.6\n");
    scene_set_camera(fixture.scene, CAMERA_ORBIT);
    const Level *level = game_level(fixture.walk.game);
    assert_true(fitting_corner(level, (Point){0, 0}, EAST, 0, &(Point){0, 0}));
    assert_near(glms_vec2_distance(eye_of(&fixture), on_plan(fitting_stand(level, (Point){0, 0}))),
                0, 1e-4);
    motion_command(&fixture, COMMAND_FORWARD, (Tempo){.seconds = 1});
    for (vec2s last = GLMS_VEC2_ZERO; scene_is_moving(fixture.scene);) {
        vec2s before = eye_of(&fixture);
        float behind = ease_value(&fixture.scene->camera.behind);
        scene_advance(fixture.scene, FRAME);
        vec2s move = glms_vec2_sub(eye_of(&fixture), before);
        float due = behind - ease_value(&fixture.scene->camera.behind);
        assert_near(glms_vec2_norm(move), due, 0.35 * due + 1e-4);
        move = due > 1e-3F ? glms_vec2_normalize(move) : GLMS_VEC2_ZERO;
        assert_true(glms_vec2_dot(move, last) >=
                    0.95F * glms_vec2_norm(move) * glms_vec2_norm(last));
        last = move;
    }
    assert_near(glms_vec2_distance(eye_of(&fixture), on_plan(fitting_stand(level, (Point){1, 0}))),
                0, 1e-4);
}

// Rounding may put a point that is on a boundary to either side of it.
static bool walker_owns(const MotionFixture *fixture, vec2s point)
{
    bool owns = false;
    for (int i = 0; i < 4; i++) {
        Point owner;
        vec2s near =
            glms_vec2_muladds(heading_vector(GLM_PI_4f + (float)i * GLM_PI_2f), 1e-3F, point);
        owns |= find_owner(fixture, near, &owner) &&
                point_equal(owner, fixture->walk.game->walker.pose.place.at);
    }
    return owns;
}

static void a_free_walker_keeps_clear_and_the_game_follows(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_auto(MotionFixture) fixture = motion_in(random_drawing(seed), STYLE_CRYPT);
        Random random = {seed};
        for (int i = 0; i < 60; i++) {
            vec2s way = heading_vector(2 * GLM_PIf * (float)random_unit(&random));
            Segment door = line_of(&fixture, random_below(&random, portal_count(&fixture)));
            if (i % 10 == 0) {
                assert_true(put_body(&fixture, before_door(door, 0.3F), way));
            }
            allocations_start();
            for (int frame = 0; frame < 60; frame++) {
                Segment move = {.from = eye_of(&fixture)};
                motion_drive(&fixture, drive_along(way), FRAME);
                move.to = eye_of(&fixture);
                assert_true(clearance(&fixture, move) > 0.14F);
                assert_true(glms_vec2_distance(move.from, move.to) < 6 * FRAME);
                assert_true(walker_owns(&fixture, move.to));
            }
            assert_int_equal(allocations_stop(), 0);
        }
    }
}

// Walks straight at its middle. False if the point to start from belongs to no cell.
static bool walk_through(MotionFixture *fixture, Segment doorway)
{
    vec2s way = glms_vec2_negate(segment_normal(doorway));
    if (!put_body(fixture, before_door(doorway, 0.4F), way)) {
        return false;
    }
    for (int frame = 0; frame < 60 && segment_front(doorway, eye_of(fixture)) > -0.3F; frame++) {
        motion_drive(fixture, drive_along(way), 1.0F / 30);
    }
    assert_true(segment_front(doorway, eye_of(fixture)) <= -0.3F);
    assert_true(walker_owns(fixture, eye_of(fixture)));
    return true;
}

// The gap between one wall and the next in line with it, if nothing fills it.
static bool find_doorway(const MotionFixture *fixture, guint outline, Segment *gap)
{
    const Level *level = game_level(fixture->walk.game);
    const GArray *first = g_ptr_array_index(level->outlines, outline);
    const GArray *second = g_ptr_array_index(level->outlines, outline + 1);
    *gap = (Segment){on_plan(g_array_index(first, Point, 1)),
                     on_plan(g_array_index(second, Point, 0))};
    float width = glms_vec2_distance(gap->from, gap->to);
    bool is_doorway = width > 0.7F && width < 1.01F &&
                      fabsf(segment_front(*gap, on_plan(g_array_index(first, Point, 0)))) < 0.01F &&
                      fabsf(segment_front(*gap, on_plan(g_array_index(second, Point, 1)))) < 0.01F;
    return is_doorway &&
           clearance(fixture, (Segment){before_door(*gap, 0.4F), before_door(*gap, -0.4F)}) > 0.2F;
}

static void a_free_walker_passes_every_doorway_from_either_side(void **state)
{
    (void)state;
    int doors = 0;
    int gaps = 0;
    for (int i = 0; i < 4 * SEEDS; i++) {
        g_auto(MotionFixture) fixture = motion_in(random_drawing((uint64_t)i / 2), STYLE_CRYPT);
        const Level *level = game_level(fixture.walk.game);
        Segment line;
        for (guint j = 0; j + 1 < level->outlines->len; j++) {
            gaps += find_doorway(&fixture, j, &line) &&
                    walk_through(&fixture, i % 2 ? line : (Segment){line.to, line.from});
        }
        for (int j = 0, edges = 0; j < portal_count(&fixture); j++) {
            line = line_of(&fixture, j);
            doors += fitting_edges_of_portal(level, j, &edges) &&
                     walk_through(&fixture, i % 2 ? line : (Segment){line.to, line.from});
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
