// Mechanisms in the draw list as they move, and the free body among them.
#include "support/motion_fixture.h"
#include "support/random_dungeon.h"
#include "support/testing.h"

#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 2\nlevel: One\nfacing: east\n"
#define FRAME_SECONDS 0.02F

static const Tempo TEMPO = {.seconds = 0.25F};
static const Drive EASTWARD = {{{1, 0}}, 3, 0.15F, .deceleration = 12};

// How far the listed copy of a mesh in a column of the map has opened, or -1 if there is none.
static float opening_at(MotionFixture *fixture, MeshId mesh, int x)
{
    Viewpoint viewpoint = viewpoint_of_scene(fixture->scene, &fixture->lens, 1.8F);
    const DrawList *list = scene_list(fixture->scene, &fixture->lens, &viewpoint);
    for (int i = list->first[batch_of(mesh, 0)]; i < list->first[batch_of(mesh, 1)]; i++) {
        if (list->instances[i].cell[0] == x) {
            return list->instances[i].opening;
        }
    }
    return -1;
}

static void wait_for(MotionFixture *fixture, float seconds)
{
    for (long frames = lroundf(seconds / FRAME_SECONDS); frames > 0; frames--) {
        scene_advance(fixture->scene, FRAME_SECONDS);
    }
}

static void assert_partway(float opening)
{
    assert_true(opening > 0.02F && opening < 0.98F);
}

static void one_pull_moves_the_lever_a_door_a_gate_and_a_trapdoor_together(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL "@^PD.\n0,0 lever: east toggles 1,0; 2,0; 3,0\n"
                             "1,0 pit: 4,0\n1,0 state: shut\n");
    const MeshId meshes[] = {mesh_of_prop(PROP_LEVER), MESH_TRAPDOOR, mesh_of_side(SIDE_PORTCULLIS),
                             MESH_WIRED_DOOR};
    scene_set_radius(fixture.scene, 8);
    for (int pull = 1; pull <= 2; pull++) {
        motion_command(&fixture, COMMAND_USE, TEMPO);
        wait_for(&fixture, 0.1F);
        for (int x = 0; x < 4; x++) {
            assert_partway(opening_at(&fixture, meshes[x], x));
        }
        assert_true(opening_at(&fixture, MESH_FLOOR, 4) >= 0); // seen through the door, either way
        wait_for(&fixture, 1);
        assert_false(scene_is_moving(fixture.scene));
        for (int x = 0; x < 4; x++) {
            assert_near(opening_at(&fixture, meshes[x], x), pull % 2, 0);
        }
    }
    assert_near(opening_at(&fixture, MESH_FLOOR, 4), -1, 0);
}

static void a_part_turns_back_from_where_it_is(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(LEVEL "@.P.\n0,0 button: east toggles 2,0\n");
    motion_command(&fixture, COMMAND_USE, TEMPO);
    wait_for(&fixture, 0.2F);
    float before = opening_at(&fixture, mesh_of_side(SIDE_PORTCULLIS), 2);
    assert_partway(before);
    assert_true(opening_at(&fixture, mesh_of_prop(PROP_BUTTON), 0) > 0.5F);
    motion_command(&fixture, COMMAND_USE, TEMPO);
    assert_near(opening_at(&fixture, mesh_of_side(SIDE_PORTCULLIS), 2), before, 1e-5);
    wait_for(&fixture, 1);
    assert_near(opening_at(&fixture, mesh_of_prop(PROP_BUTTON), 0), 0, 0);
}

static void a_key_is_seen_going_and_undo_brings_it_back(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(LEVEL "@..\n1,0 key: ruby\n");
    const MeshId key = mesh_of_prop(PROP_KEY);
    motion_command(&fixture, COMMAND_FORWARD, TEMPO);
    wait_for(&fixture, 0.2F);
    assert_partway(opening_at(&fixture, key, 1));
    wait_for(&fixture, 1);
    assert_near(opening_at(&fixture, key, 1), -1, 0);
    motion_command(&fixture, COMMAND_UNDO, TEMPO);
    assert_near(opening_at(&fixture, key, 1), 0, 0);
}

// The walker backs off a plate and through the door that it holds.
static void no_door_shuts_until_the_eye_is_through(void **state)
{
    (void)state;
    const struct {
        const char *map;
        MeshId mesh;
        int x;
    } cases[] = {
        {LEVEL "....@\n2,0 edge: east portcullis\n3,0 plate: holds 2,0 east\n",
         mesh_of_side(SIDE_PORTCULLIS), 2},
        {LEVEL "....@\n2,0 edge: east secret door\n3,0 plate: holds 2,0 east\n",
         mesh_of_side(SIDE_SECRET), 2},
        {LEVEL "..?.@\n3,0 plate: holds 2,0\n", MESH_SECRET_BLOCK, 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(MotionFixture) fixture = motion_in_text(cases[i].map);
        scene_set_radius(fixture.scene, 8);
        for (int step = 0; step < (cases[i].mesh == MESH_SECRET_BLOCK ? 3 : 2); step++) {
            wait_for(&fixture, 1.2F);
            assert_true(motion_command(&fixture, COMMAND_BACK, TEMPO).moved);
        }
        for (; camera_is_moving(&fixture.scene->camera); wait_for(&fixture, FRAME_SECONDS)) {
            assert_near(opening_at(&fixture, cases[i].mesh, cases[i].x), 1, 0);
            assert_true(opening_at(&fixture, MESH_FLOOR, 4) >= 0);
        }
        wait_for(&fixture, 0.4F);
        assert_partway(opening_at(&fixture, cases[i].mesh, cases[i].x));
        wait_for(&fixture, 1);
        // A secret door is a wall again.
        assert_near(opening_at(&fixture, cases[i].mesh, cases[i].x), i == 0 ? 0 : -1, 0);
    }
}

static void a_secret_door_that_opens_is_built_even_while_another_shuts(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL ".?@?.\n1,0 state: open\n2,0 lever: north toggles 1,0; 3,0\n");
    motion_command(&fixture, COMMAND_TURN_LEFT, TEMPO);
    motion_command(&fixture, COMMAND_USE, TEMPO);
    assert_non_null(dungeon_map_pieces(fixture.scene->map, (Point){1, 0}));
}

static int count_listed(Scene *scene, float *openings)
{
    Lens lens = LENS_DEFAULT;
    lens.whole_window = true;
    Viewpoint viewpoint = viewpoint_of_scene(scene, &lens, 1.8F);
    const DrawList *list = scene_list(scene, &lens, &viewpoint);
    for (int i = 0; i < draw_list_count(list); i++) {
        *openings += list->instances[i].opening;
    }
    return draw_list_count(list);
}

static void at_rest_a_scene_lists_what_a_new_one_would(void **state)
{
    (void)state;
    int mechanisms = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        g_auto(MotionFixture) fixture =
            motion_in(random_wired_dungeon(seed), (Style)(seed % STYLE_COUNT));
        Random random = {seed};
        for (int i = 1; i <= 400; i++) {
            mechanisms += motion_command(&fixture, random_command(&random), TEMPO).mechanism_count;
            wait_for(&fixture, 0.3F * random_unit(&random));
            float openings[2] = {0};
            count_listed(fixture.scene, &(float){0});
            if (i % 20 == 0) {
                wait_for(&fixture, 8);
                g_autoptr(Scene) fresh = scene_new(fixture.scene->radius, false, fixture.styles);
                scene_show(fresh, fixture.walk.game);
                assert_int_equal(count_listed(fixture.scene, &openings[0]),
                                 count_listed(fresh, &openings[1]));
                assert_near(openings[0], openings[1], 0);
            }
        }
    }
    assert_true(mechanisms > 50);
}

static void no_torch_or_furniture_shares_a_wall_with_a_lever(void **state)
{
    (void)state;
    g_autoptr(GString) map = g_string_new(LEVEL ".....\n..@..\n.....\n.....\n##D##\n"
                                                "1,0 prop: bookshelf north\n");
    for (int x = 0; x < 5; x++) {
        g_string_append_printf(map, "%d,0 lever: north opens 2,4\n", x);
    }
    for (int own_torch = 0; own_torch < 2; own_torch++) {
        g_auto(MotionFixture) fixture =
            motion_in_text(g_string_append(map, own_torch ? "2,0 torch: north\n" : "")->str);
        int levers = 0;
        for (int x = -2; x <= 2; x++) {
            for (const Piece *piece = dungeon_map_pieces(fixture.scene->map, (Point){x, -1}); piece;
                 piece = piece->next) {
                unsigned prop = (unsigned)piece->mesh - (unsigned)MESH_PROPS;
                levers += prop == PROP_LEVER;
                assert_true(piece->side != NORTH || prop == PROP_LEVER || prop >= PROP_KIND_COUNT ||
                            PROP_TRAITS[prop].mount == MOUNT_CEILING);
                assert_true(piece->side != NORTH || piece->mesh != MESH_WALL ||
                            piece->instance.variant == 0);
            }
        }
        assert_int_equal(levers, 5);
    }
}

static bool walk_east(MotionFixture *fixture)
{
    bool linked = false;
    for (int frame = 0; frame < 60 && !linked; frame++) {
        linked = motion_drive(fixture, EASTWARD, 0.05F);
    }
    return linked;
}

static void a_free_body_opens_a_wired_door_only_once_unlocked(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture = motion_in_text(LEVEL "@.D.\n1,0 lever: north toggles 2,0\n");
    walk_east(&fixture);
    assert_walker_at(fixture.walk.game, 0, 1, 0);
    assert_near(opening_at(&fixture, MESH_WIRED_DOOR, 2), 0, 0);
    motion_command(&fixture, COMMAND_UNLOCK, TEMPO);
    walk_east(&fixture);
    assert_walker_at(fixture.walk.game, 0, 3, 0);
}

static void a_free_body_passes_a_held_door_and_cannot_come_back(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL "@...\n1,0 edge: east door\n1,0 plate: holds 1,0 east\n");
    walk_east(&fixture);
    assert_walker_at(fixture.walk.game, 0, 3, 0);
    for (int frame = 0; frame < 60; frame++) {
        motion_drive(&fixture, (Drive){{{-1, 0}}, 3, 0.15F, .deceleration = 12}, 0.05F);
    }
    assert_walker_at(fixture.walk.game, 0, 2, 0);
    assert_near(fixture.body.place.position.x, BODY_RADIUS - 0.5, 1e-3);
}

static void a_free_body_stands_on_a_trapdoor_until_it_opens(void **state)
{
    (void)state;
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL "@.^\n###\n...\n2,0 pit: 0,2\n2,0 lever: east opens 2,0\n");
    assert_false(walk_east(&fixture));
    assert_walker_at(fixture.walk.game, 0, 2, 0);
    float standing = motion_eye(&fixture).y;
    assert_true(motion_command(&fixture, COMMAND_USE, TEMPO).linked);
    wait_for(&fixture, 0.5F);
    assert_near(opening_at(&fixture, MESH_TRAPDOOR, 2), 1, 0);
    assert_true(motion_eye(&fixture).y < standing - 0.3F);
    wait_for(&fixture, 1);
    assert_true(point_equal(dungeon_map_centre(fixture.scene->map), (Point){0, 2}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_pull_moves_the_lever_a_door_a_gate_and_a_trapdoor_together),
        cmocka_unit_test(a_part_turns_back_from_where_it_is),
        cmocka_unit_test(a_key_is_seen_going_and_undo_brings_it_back),
        cmocka_unit_test(no_door_shuts_until_the_eye_is_through),
        cmocka_unit_test(a_secret_door_that_opens_is_built_even_while_another_shuts),
        cmocka_unit_test(at_rest_a_scene_lists_what_a_new_one_would),
        cmocka_unit_test(no_torch_or_furniture_shares_a_wall_with_a_lever),
        cmocka_unit_test(a_free_body_opens_a_wired_door_only_once_unlocked),
        cmocka_unit_test(a_free_body_passes_a_held_door_and_cannot_come_back),
        cmocka_unit_test(a_free_body_stands_on_a_trapdoor_until_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
