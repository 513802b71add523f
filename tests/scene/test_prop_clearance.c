// The eye and the avatar among props, measured against their bulks and their meshes.
#include "support/motion_fixture.h"
#include "support/testing.h"

#include <cglm/ray.h>

#include "base/random.h"
#include "scene/camera/viewpoint.h"

#define LEVEL "dungeon 2\nlevel: One\nfacing: east\narchitecture: exact\n"
#define ROOM "...\n@..\n...\n"
#define CORRIDOR "###\n@..\n###\n"
#define FRAME 0.005F

// One prop, in cell 1,1.
static MotionFixture motion_with(const char *grid, PropKind kind, Direction side)
{
    g_autofree char *map = g_strconcat(LEVEL, grid, NULL);
    Dungeon *dungeon = dungeon_from_text(map);
    level_add_prop(g_ptr_array_index(dungeon->levels, 0), (Prop){{1, 1}, kind, side});
    return motion_in(dungeon, STYLE_CRYPT);
}

// Remains lie flat unless they have a wall behind them.
static bool is_solid(PropKind kind, bool has_wall)
{
    return (kind != PROP_REMAINS || has_wall) && PROP_TRAITS[kind].mount == MOUNT_FLOOR &&
           PROP_TRAITS[kind].bulk.radius > 0;
}

static void assert_clear(const MotionFixture *fixture, PropKind kind, Direction side, vec3s before)
{
    PropBulk bulk = PROP_TRAITS[kind].bulk;
    Point way = direction_offset(side);
    vec3s eye = motion_eye(fixture);
    float beside = hypotf(eye.x - 1 - (float)(way.x * bulk.back) / 100,
                          eye.z - 1 - (float)(way.y * bulk.back) / 100) -
                   (float)bulk.radius / 100;
    float above = eye.y - (float)bulk.height / 100;
    bool orbits = fixture->scene->camera_kind == CAMERA_ORBIT;
    if ((beside < 0.05F && above < (orbits ? -0.001F : 0.05F)) ||
        glms_vec3_distance(before, eye) > 0.15F || motion_masonry_distance(fixture, eye) < 0.05F ||
        eye.y > 0.9F) {
        fail_msg("%s to the %s, orbit %d: %g beside and %g above it, at %g,%g after %g,%g",
                 PROP_TRAITS[kind].name, direction_name(side), orbits, beside, above, eye.x, eye.z,
                 before.x, before.z);
    }
}

static void a_step_keeps_clear_of_every_prop_on_every_side(G_GNUC_UNUSED void **state)
{
    for (int i = 0; i < PROP_KIND_COUNT * DIRECTION_COUNT * 4; i++) {
        PropKind kind = (PropKind)(i / 16);
        Direction side = (Direction)(i % 4);
        if (!is_solid(kind, !(i & 4) && (side == NORTH || side == SOUTH))) {
            continue;
        }
        g_auto(MotionFixture) fixture = motion_with(i & 4 ? ROOM : CORRIDOR, kind, side);
        fixture.lens.eye_height = 0.2F;
        scene_set_camera(fixture.scene, i & 8 ? CAMERA_ORBIT : CAMERA_FIRST);
        for (const char *move = "wwsadeweswesss"; *move; move++) {
            vec3s before = motion_eye(&fixture);
            motion_command(&fixture, (Command)(strchr(COMMAND_LETTERS, *move) - COMMAND_LETTERS),
                           (Tempo){.seconds = 0.4F});
            for (int frame = 0; frame < 82; frame++) {
                scene_advance(fixture.scene, FRAME);
                assert_clear(&fixture, kind, side, before);
                before = motion_eye(&fixture);
            }
        }
    }
}

static Drive drive_toward(vec2s input, const MotionFixture *fixture)
{
    return (Drive){input, 3, 0.15F, 12, fixture->scene->camera_kind == CAMERA_ORBIT};
}

static void the_free_body_passes_every_prop_head_on_in_a_corridor(G_GNUC_UNUSED void **state)
{
    for (int i = 0; i < PROP_KIND_COUNT * DIRECTION_COUNT * 2; i++) {
        PropKind kind = (PropKind)(i / 8);
        Direction side = (Direction)(i % 4);
        if (!is_solid(kind, side == NORTH || side == SOUTH)) {
            continue;
        }
        g_auto(MotionFixture) fixture = motion_with(CORRIDOR, kind, side);
        fixture.lens.eye_height = 0.2F;
        scene_set_camera(fixture.scene, i & 4 ? CAMERA_ORBIT : CAMERA_FIRST);
        motion_drive(&fixture, drive_toward(GLMS_VEC2_ZERO, &fixture), FRAME);
        for (int frame = 0; frame < 150; frame++) {
            vec3s before = motion_eye(&fixture);
            motion_drive(&fixture, drive_toward((vec2s){{1, 0}}, &fixture), FRAME);
            assert_clear(&fixture, kind, side, before);
        }
        assert_walker_at(fixture.walk.game, 0, 2, 1);
    }
}

static void the_free_eye_keeps_clear_wherever_it_is_steered(G_GNUC_UNUSED void **state)
{
    static const PropKind KINDS[] = {PROP_STATUE, PROP_MACHINE, PROP_BOOKSHELF, PROP_FOUNTAIN};
    Random random = {1};
    for (int i = 0; i < 8; i++) {
        g_auto(MotionFixture) fixture = motion_with(i & 4 ? ROOM : CORRIDOR, KINDS[i % 4], NORTH);
        fixture.lens.eye_height = 0.2F;
        vec2s input = GLMS_VEC2_ZERO;
        motion_drive(&fixture, drive_toward(input, &fixture), FRAME);
        for (int frame = 0; frame < 6000; frame++) {
            vec3s before = motion_eye(&fixture);
            if (frame % 50 == 0) {
                float to_prop = atan2f(1 - before.x, before.z - 0.7F);
                input = heading_vector(to_prop + 3 * random_unit(&random) - 1.5F);
            }
            motion_drive(&fixture, drive_toward(input, &fixture), FRAME);
            assert_clear(&fixture, KINDS[i % 4], NORTH, before);
        }
    }
}

static void a_cell_full_of_tall_props_can_still_be_crossed(G_GNUC_UNUSED void **state)
{
    g_auto(MotionFixture) fixture =
        motion_in_text(LEVEL CORRIDOR "1,1 prop: machine north\n1,1 prop: machine east\n"
                                      "1,1 prop: machine south\n1,1 prop: machine west\n");
    for (int frame = 0; frame < 150; frame++) {
        motion_drive(&fixture, drive_toward((vec2s){{1, 0}}, &fixture), FRAME);
    }
    assert_walker_at(fixture.walk.game, 0, 2, 1);
}

// Whether a mesh comes within the near plane's reach of a point, along any axis.
static bool touches(const MeshBuilder *mesh, vec3s point)
{
    const float reach = 0.04F;
    for (guint i = 0; i < mesh->indices->len; i++) {
        guint axis = i % 3;
        guint first = i - axis;
        Vertex *corners[3];
        for (guint j = 0; j < 3; j++) {
            corners[j] = &g_array_index(mesh->vertices, Vertex,
                                        g_array_index(mesh->indices, uint32_t, first + j));
        }
        vec3s from = point;
        vec3s way = GLMS_VEC3_ZERO;
        from.raw[axis] -= reach;
        way.raw[axis] = 1;
        float distance = 0;
        if (glm_ray_triangle(from.raw, way.raw, corners[0]->position.raw, corners[1]->position.raw,
                             corners[2]->position.raw, &distance) &&
            distance < 2 * reach) {
            return true;
        }
    }
    return false;
}

static void no_model_reaches_the_eye_at_any_eye_height(G_GNUC_UNUSED void **state)
{
    int touched = 0;
    for (int i = 0; i < 3 * PROP_KIND_COUNT; i++) {
        PropKind kind = (PropKind)(i / 3);
        if (!prop_is_furnishing(kind)) {
            continue;
        }
        g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
        g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        MeshBuilder mesh = {vertices, indices, .style = STYLE_CRYPT};
        model_build(mesh_model(mesh_of_prop(kind)), &mesh);
        bool on_wall = PROP_TRAITS[kind].mount == MOUNT_WALL || kind == PROP_REMAINS;
        g_auto(MotionFixture) fixture = motion_with(on_wall ? CORRIDOR : ROOM, kind, NORTH);
        fixture.lens.eye_height = 0.2F + 0.325F * (float)(i % 3);
        float hook = 0.73F + (float)PROP_TRAITS[kind].hang.drop / 100;
        vec3s origin = {{1, PROP_TRAITS[kind].mount == MOUNT_CEILING ? hook : 0, 1}};
        for (const char *move = "wadesweew"; *move; move++) {
            motion_command(&fixture, (Command)(strchr(COMMAND_LETTERS, *move) - COMMAND_LETTERS),
                           (Tempo){.seconds = 0.2F});
            for (int frame = 0; frame < 14; frame++) {
                scene_advance(fixture.scene, 0.015F);
                vec3s eye = glms_vec3_sub(motion_eye(&fixture), origin);
                if (touches(&mesh, eye)) {
                    print_message("%s at %.2f, %.2f, %.2f\n", PROP_TRAITS[kind].name, eye.x, eye.y,
                                  eye.z);
                    touched++;
                }
            }
        }
    }
    assert_int_equal(touched, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_keeps_clear_of_every_prop_on_every_side),
        cmocka_unit_test(the_free_body_passes_every_prop_head_on_in_a_corridor),
        cmocka_unit_test(the_free_eye_keeps_clear_wherever_it_is_steered),
        cmocka_unit_test(a_cell_full_of_tall_props_can_still_be_crossed),
        cmocka_unit_test(no_model_reaches_the_eye_at_any_eye_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
