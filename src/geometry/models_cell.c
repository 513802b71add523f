#include "geometry/models_cell.h"

static const vec3s LOW = {{-0.5F, 0, -0.5F}};
static const vec3s HIGH = {{0.5F, 1, 0.5F}};

void model_wall(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_hollow(mesh, LOW, HIGH, FACE_NORTH);
}

void model_floor(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_FLOOR, 1);
    mesh_hollow(mesh, LOW, HIGH, FACE_BOTTOM);
}

void model_ceiling(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_CEILING, 0.9F);
    mesh_hollow(mesh, LOW, HIGH, FACE_TOP);
}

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
                points[i] = glms_vec3_add(LOW, AT(across.x, outline.y, across.y));
            }
            mesh_quad(mesh, points[0], points[1], points[2], points[3]);
        }
    }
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

void model_coping(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 0.6F);
    mesh_box(mesh, AT(-0.5F, 0.96F, -0.5F), AT(0.5F, 1.004F, -0.45F), FACES_ON_WALL);
    mesh_use(mesh, MATERIAL_WALL, 0.45F); // its back, for when the far side is still unseen
    mesh_box(mesh, AT(-0.5F, 0, GAP - 0.5F), HIGH, FACE_NORTH);
}

void model_block(MeshBuilder *mesh)
{
    const float edge = 0.5F - GAP;
    mesh_use(mesh, MATERIAL_WALL, 0.45F);
    mesh_box(mesh, AT(-edge, 0, -edge), AT(edge, 1, edge), FACES_AROUND);
    mesh_use(mesh, MATERIAL_CEILING, 0.3F);
    mesh_box(mesh, LOW, HIGH, FACE_TOP);
}

// effect.vert puts it in place.
void model_effect(MeshBuilder *mesh)
{
    mesh_quad(mesh, AT(-1, -1, 0), AT(1, -1, 0), AT(1, 1, 0), AT(-1, 1, 0));
}
