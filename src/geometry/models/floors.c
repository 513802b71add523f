#include "geometry/models/floors.h"

#include "geometry/models/props.h"
#include "geometry/models/stairs.h"

static void water(MeshBuilder *mesh)
{
    mesh->mapping = MAP_LEVEL;
    mesh_use(mesh, MATERIAL_WATER, 1);
    mesh_hollow(mesh, AT(-0.5F, WATER_LEVEL, -0.5F), AT(0.5F, 1, 0.5F), FACE_BOTTOM);
}

void model_bank(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 0.7F);
    mesh_hollow(mesh, AT(-0.5F, WATER_LEVEL, -0.5F), AT(0.5F, 0, 0.5F), FACE_NORTH);
}

// A well of masonry that runs down from the floor, and is black at a depth.
static void well(MeshBuilder *mesh, float half_width, float depth, float black)
{
    enum { COURSES = 4 };
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_UPPER, 0.85F);
    for (int i = 0; i < COURSES; i++) {
        bool is_last = i + 1 == COURSES;
        float bottom = is_last ? depth : fminf(black, depth) * (float)(i + 1) / (COURSES - 1);
        mesh_hollow(mesh, AT(-half_width, -bottom - GAP, -half_width),
                    AT(half_width, -fminf(black, depth) * (float)i / (COURSES - 1), half_width),
                    FACES_AROUND | (is_last ? FACE_BOTTOM : 0));
    }
    mesh_fade(mesh, first, 0, -black);
}

static void pit(MeshBuilder *mesh)
{
    const float inner = PIT_HALF_WIDTH;
    mesh_use(mesh, MATERIAL_TRIM, 0.9F);
    vec3s from = AT(0.5F, 0, 0.5F);
    for (int side = 0; side < 4; side++) {
        vec3s to = AT(from.z, 0, -from.x);
        mesh_quad(mesh, from, to, glms_vec3_scale(to, 2 * inner), glms_vec3_scale(from, 2 * inner));
        from = to;
    }
    well(mesh, inner, 3, 0.7F);
}

void model_grate(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_METAL, 1.3F);
    for (int bar = -3; bar <= 3; bar++) {
        float middle = 0.12F * (float)bar;
        mesh_box(mesh, AT(middle - 0.012F, -0.03F, -0.44F), AT(middle + 0.012F, -0.004F, 0.44F),
                 FACE_TOP | FACE_EAST | FACE_WEST);
        mesh_box(mesh, AT(-0.44F, -0.03F, middle - 0.012F), AT(0.44F, -0.008F, middle + 0.012F),
                 FACE_TOP | FACE_NORTH | FACE_SOUTH);
    }
}

static void dais(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {{{0.45F, 0}}, {{0.43F, 0.02F}}, {{0, 0.02F}}};
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    mesh_lathe(mesh, (Lathe){PROFILE(OUTLINE), .segments = 20, .faceted = true});
}

static void column(MeshBuilder *mesh)
{
    model_column_shaft(mesh, (Lathe){.segments = 14}, 0.22F);
}

const Model FLOOR_MODELS[FLOOR_KIND_COUNT] = {
    [FLOOR_WATER] = {water, PASS_WATER, .replaces_floor = true},
    [FLOOR_STAIRS_UP] = {.build = model_stairs_up},
    [FLOOR_STAIRS_DOWN] = {model_stairs_down, .replaces_floor = true},
    [FLOOR_PIT] = {pit, .replaces_floor = true},
    [FLOOR_TELEPORTER] = {.build = dais},
    [FLOOR_SPINNER] = {.build = dais},
    [FLOOR_COLUMN] = {column, .tall = true},
    [FLOOR_EXIT] = {.build = dais},
};
