#include "geometry/models/floors.h"

#include "geometry/models/arch.h"
#include "geometry/models/props.h"

enum { STEPS = 6 };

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

// Each tread is pale at its nose, so that the flight reads from above and below.
static void steps(MeshBuilder *mesh, float rise)
{
    const float edge = 0.5F - GAP;
    for (int i = 0; i < STEPS; i++) {
        float near = edge - 2 * edge * (float)i / STEPS;
        float far = edge - 2 * edge * (float)(i + 1) / STEPS;
        float top = rise * (float)(i + 1) / STEPS;
        float shade = 1 - 0.13F * (float)i;
        mesh_use(mesh, MATERIAL_TRIM, 0.7F * shade);
        mesh_box(mesh, AT(-edge, fminf(rise, 0) - 0.1F, far), AT(edge, top, near), FACES_AROUND);
        Vertex *tread = mesh_quad(mesh, AT(-0.5F, top, near), AT(0.5F, top, near),
                                  AT(0.5F, top, far), AT(-0.5F, top, far));
        for (int corner = 0; corner < 4; corner++) {
            bool at_nose = (corner < 2) == (rise > 0);
            glm_vec3_fill(tread[corner].tint.raw, shade * (at_nose ? 1.9F : 0.5F));
        }
    }
}

static void stairs_up(MeshBuilder *mesh)
{
    steps(mesh, STAIRS_RISE);
}

// Stepped parapets show the flight from afar, when its treads lie out of sight below the floor.
static void stairs_down(MeshBuilder *mesh)
{
    const float edge = 0.5F - 2 * GAP;
    steps(mesh, -STAIRS_FALL);
    for (int i = 0; i < STEPS; i++) {
        float near = edge - 2 * edge * (float)i / STEPS;
        float far = edge - 2 * edge * (float)(i + 1) / STEPS;
        float top = 0.3F - 0.075F * (float)i;
        mesh_use(mesh, MATERIAL_TRIM, 1.15F - 0.15F * (float)i);
        mesh_box(mesh, AT(-edge, -STAIRS_FALL, far), AT(-0.39F, top, near),
                 FACES_AROUND | FACE_TOP);
        mesh_box(mesh, AT(0.39F, -STAIRS_FALL, far), AT(edge, top, near), FACES_AROUND | FACE_TOP);
    }
    mesh_use(mesh, MATERIAL_UPPER, 0.7F);
    mesh_hollow(mesh, AT(-0.5F, -STAIRS_FALL - 0.1F, -0.5F), AT(0.5F, 0, 0.5F),
                FACE_EAST | FACE_SOUTH | FACE_WEST | FACE_BOTTOM);
}

// Closes the end of stairs down that lead to no wall.
void model_stair_end(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_UPPER, 0.3F);
    mesh_hollow(mesh, AT(-0.5F, -STAIRS_FALL - 0.1F, -0.5F), AT(0.5F, 0, 0.5F), FACE_NORTH);
}

static Arch mouth_of(float foot)
{
    return (Arch){0, 0.35F, foot, foot + 0.55F, foot + 0.88F};
}

// Takes the place of the wall at the end of a flight, from the floor up to `top`.
static void mouth(MeshBuilder *mesh, float foot, float top)
{
    Arch arch = mouth_of(foot);
    arch_add_frame(mesh, arch, 0.085F, -0.45F);
    mesh_use(mesh, MATERIAL_UPPER, 1);
    arch.foot = fminf(foot, 0) - 0.05F;
    arch_add_wall(mesh, arch, 0.04F, top + GAP, -0.5F);
}

void model_mouth_up(MeshBuilder *mesh)
{
    mouth(mesh, STAIRS_RISE, MOUTH_TOP);
}

void model_mouth_down(MeshBuilder *mesh)
{
    mouth(mesh, -STAIRS_FALL, 1);
}

// It is lit from round a corner, low on the west.
static SurfacePoint on_far_wall(const void *landing, float across, float down)
{
    float height = 1.5F * down - 0.3F;
    float light = fmaxf(1 - hypotf(0.95F * across, 0.85F * (height - 0.25F)), 0);
    vec3s position = AT(0.8F * across - 0.4F, *(const float *)landing + height, -1.47F);
    return (SurfacePoint){position, {{position.x, -position.y}}, light * light * light};
}

// The flight goes on behind the wall, for a cell, and fades toward a far torch's glow.
static void tunnel(MeshBuilder *mesh, float foot, float slope)
{
    enum { TREADS = 7 };
    const float half = 0.4F;
    guint first = mesh->vertices->len;
    for (int i = 0; i < TREADS; i++) {
        float near = -0.5F - 0.98F * (float)i / TREADS;
        float far = near - 0.98F / TREADS;
        float top = foot + slope * (float)(i + 1) / TREADS;
        float roof = top + 0.95F - slope / TREADS;
        guint tread = mesh->vertices->len;
        mesh_use(mesh, MATERIAL_TRIM, 1.5F);
        mesh_box(mesh, AT(-half, top - 0.3F, far), AT(half, top, near), FACE_SOUTH | FACE_TOP);
        mesh_fade(mesh, tread, top, top - 0.45F);
        mesh_use(mesh, MATERIAL_UPPER, 1.3F);
        mesh_hollow(mesh, AT(-half, top - 0.3F, far - GAP), AT(half, roof + 0.3F, near),
                    FACE_EAST | FACE_WEST);
        mesh_box(mesh, AT(-half, roof, far - GAP), AT(half, roof + 0.3F, near - GAP),
                 FACE_BOTTOM | (slope < 0 ? FACE_SOUTH : FACE_NORTH));
    }
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float near = fmaxf(vertex->position.z + 1.48F, 0);
        vertex->tint = glms_vec3_scale(vertex->tint, 0.1F + 1.3F * near * near);
    }
    mesh_glow(mesh, AT(0.8F, 0.42F, 0.17F));
    mesh->material = MATERIAL_UPPER;
    mesh_surface(mesh, (Surface){on_far_wall, &(float){foot + slope}, 3, 5, AT(0, 0, 0)});
}

void model_tunnel_up(MeshBuilder *mesh)
{
    tunnel(mesh, STAIRS_RISE, 0.62F);
}

void model_tunnel_down(MeshBuilder *mesh)
{
    tunnel(mesh, -STAIRS_FALL, -0.25F);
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
    [FLOOR_STAIRS_UP] = {.build = stairs_up},
    [FLOOR_STAIRS_DOWN] = {stairs_down, .replaces_floor = true},
    [FLOOR_PIT] = {pit, .replaces_floor = true},
    [FLOOR_TELEPORTER] = {.build = dais},
    [FLOOR_SPINNER] = {.build = dais},
    [FLOOR_COLUMN] = {column, .tall = true},
    [FLOOR_EXIT] = {.build = dais},
};
