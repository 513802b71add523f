// What stands in a cell or hangs from it: pillars, columns, beams, sconces, crates and the avatar.
#include "geometry/models_cell.h"

#define PROFILE(points) .profile = (points), .profile_count = G_N_ELEMENTS(points)

static const vec3s CORNER = {{-0.5F, 0, -0.5F}};

// A quarter of an octagonal shaft, with a foot and a head that flare.
void model_pillar(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {{{0.112F, -0.06F}}, {{0.112F, 0.09F}}, {{0.08F, 0.125F}},
                                    {{0.08F, 0.86F}},   {{0.125F, 0.93F}}, {{0.125F, 1.005F}},
                                    {{0, 1.006F}}};
    const float chamfer = 0.62F;
    const vec2s rim[] = {{{0, 1}}, {{chamfer, 1}}, {{1, chamfer}}, {{1, 0}}};
    for (size_t band = 0; band + 1 < G_N_ELEMENTS(OUTLINE); band++) {
        mesh_use(mesh, MATERIAL_TRIM, band == 5 ? 0.6F : 1);
        for (size_t face = 0; face + 1 < G_N_ELEMENTS(rim); face++) {
            vec3s points[4];
            for (int i = 0; i < 4; i++) {
                vec2s outline = OUTLINE[band + (i >= 2)];
                vec2s across = glms_vec2_scale(rim[face + (i == 1 || i == 2)], outline.x);
                points[i] = glms_vec3_add(CORNER, AT(across.x, outline.y, across.y));
            }
            mesh_quad(mesh, points[0], points[1], points[2], points[3]);
        }
    }
}

static void column(MeshBuilder *mesh, Lathe lathe, float radius)
{
    const vec2s outline[] = {{{1.35F * radius, -0.06F}},
                             {{1.35F * radius, 0.07F}},
                             {{radius, 0.13F}},
                             {{0.88F * radius, 0.84F}},
                             {{1.4F * radius, 0.94F}},
                             {{1.4F * radius, 1.007F}},
                             {{0, 1.007F}}};
    lathe.profile = outline;
    lathe.profile_count = G_N_ELEMENTS(outline);
    mesh_use(mesh, MATERIAL_TRIM, 1.05F);
    mesh_lathe(mesh, lathe);
}

void model_column(MeshBuilder *mesh)
{
    column(mesh, (Lathe){.segments = 14}, 0.22F);
}

void model_corner_column(MeshBuilder *mesh)
{
    column(mesh, (Lathe){.axis = CORNER, .segments = 3, .from_turns = 0.25F, .to_turns = 0.5F},
           0.115F);
}

void model_beam(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_WOOD, 0.4F);
    mesh_box(mesh, AT(-0.5F, 0.925F, -0.05F), AT(0.5F, 1, 0.05F),
             FACE_NORTH | FACE_SOUTH | FACE_BOTTOM);
    mesh_box(mesh, AT(GAP - 0.5F, 0.925F, -0.05F), AT(0.5F - GAP, 1, 0.05F), FACE_EAST | FACE_WEST);
    mesh_rotate_texture(mesh, first);
}

void model_sconce(MeshBuilder *mesh)
{
    static const vec2s STAVE[] = {{{0, 0}}, {{0.009F, 0.005F}}, {{0.015F, 0.17F}}};
    static const vec2s BASKET[] = {{{0.014F, 0.15F}}, {{0.036F, 0.2F}}, {{0.038F, 0.225F}}};
    static const vec2s EMBERS[] = {{{0.038F, 0.225F}}, {{0, 0.24F}}};
    const vec3s axis = AT(0, 0.42F, -TORCH_OFFSET - 0.02F);
    mesh_use(mesh, MATERIAL_METAL, 0.9F);
    mesh_box(mesh, AT(-0.028F, 0.44F, -0.5F), AT(0.028F, 0.58F, -0.49F), FACES_ON_WALL);
    mesh_box(mesh, AT(-0.018F, 0.51F, -0.5F), AT(0.018F, 0.53F, axis.z + 0.018F), FACES_ON_WALL);
    mesh_lathe(mesh, (Lathe){axis, PROFILE(BASKET), .segments = 6, .faceted = true});
    mesh->tint = AT(9, 3, 0.6F);
    mesh_lathe(mesh, (Lathe){axis, PROFILE(EMBERS), .segments = 6, .faceted = true});
    mesh_use(mesh, MATERIAL_WOOD, 1.2F);
    mesh_lathe(mesh, (Lathe){axis, PROFILE(STAVE), .segments = 5});
}

void model_dais(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {{{0.45F, 0}}, {{0.43F, 0.02F}}, {{0, 0.02F}}};
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    mesh_lathe(mesh, (Lathe){PROFILE(OUTLINE), .segments = 20, .faceted = true});
}

// Lower than the eye, so that a puzzle can be read over it. Each face takes the whole texture.
void model_crate(MeshBuilder *mesh)
{
    const float half = 0.29F;
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_CRATE, 1.5F);
    mesh_box(mesh, AT(-half, -0.05F, -half), AT(half, CRATE_HEIGHT, half), FACES_AROUND | FACE_TOP);
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float v = vertex->normal.y > 0 ? 0.5F + vertex->position.z / (2 * half)
                                       : 1 - vertex->position.y / CRATE_HEIGHT;
        // A pale lid stands out from any floor, which a puzzle seen from above needs.
        vertex->tint = vertex->normal.y > 0 ? AT(3, 2.9F, 2.4F) : vertex->tint;
        vertex->uv = (vec2s){{0.5F + (vertex->uv.x - 0.5F) / (2 * half), v}};
    }
}

// A hooded traveller, facing north, with a pack and a lantern.
void model_avatar(MeshBuilder *mesh)
{
    static const vec2s CLOAK[] = {
        {{0.15F, 0}}, {{0.125F, 0.16F}}, {{0.1F, 0.36F}}, {{0.04F, 0.38F}}};
    static const vec2s MANTLE[] = {
        {{0.1F, 0.33F}}, {{0.14F, 0.32F}}, {{0.115F, 0.41F}}, {{0.045F, 0.46F}}};
    static const vec2s HEAD[] = {
        {{0.03F, 0}}, {{0.072F, 0.04F}}, {{0.076F, 0.09F}}, {{0.05F, 0.14F}}, {{0, 0.17F}}};
    static const vec2s FACE[] = {{{0, 0}}, {{0.046F, 0.025F}}, {{0.046F, 0.065F}}, {{0, 0.09F}}};
    static const vec2s LANTERN[] = {{{0, 0}}, {{0.03F, 0.005F}}, {{0.034F, 0.07F}}, {{0, 0.1F}}};
    mesh_use(mesh, MATERIAL_TRIM, 1);
    mesh->tint = AT(1.7F, 0.16F, 0.12F);
    mesh_lathe(mesh, (Lathe){PROFILE(CLOAK), .segments = 12});
    mesh->tint = AT(2.4F, 0.3F, 0.2F);
    mesh_lathe(mesh, (Lathe){PROFILE(MANTLE), .segments = 12});
    mesh_lathe(mesh, (Lathe){AT(0, 0.44F, 0), PROFILE(HEAD), .segments = 10});
    mesh->tint = AT(3, 2, 1.4F);
    mesh_lathe(mesh, (Lathe){AT(0, 0.465F, -0.04F), PROFILE(FACE), .segments = 8});
    mesh->tint = AT(30, 18, 5);
    mesh_lathe(mesh,
               (Lathe){AT(0.12F, 0.22F, -0.15F), PROFILE(LANTERN), .segments = 6, .faceted = true});
    mesh_use(mesh, MATERIAL_WOOD, 1.8F);
    mesh_box(mesh, AT(-0.07F, 0.2F, 0.08F), AT(0.07F, 0.37F, 0.18F), FACES_ON_WALL);
    mesh_box(mesh, AT(0.11F, 0.32F, -0.16F), AT(0.13F, 0.34F, 0), FACES_ON_WALL | FACE_NORTH);
}
