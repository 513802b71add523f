#include "geometry/models/trim.h"

#include "geometry/models/arch.h"

#define BACK (-0.5F)

// A quarter of a shaft, with a foot and a head that flare: octagonal, round or square.
void model_pillar(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {{{0.112F, -0.06F}}, {{0.112F, 0.1F}},  {{0.08F, 0.14F}},
                                    {{0.08F, 0.86F}},   {{0.125F, 0.93F}}, {{0.125F, 1.005F}},
                                    {{0, 1.006F}}};
    static const float CHAMFERS[STYLE_COUNT] = {
        [STYLE_CRYPT] = 0.42F, [STYLE_SEWER] = 0.92F, [STYLE_TEMPLE] = 0.8F, [STYLE_CAVE] = 0.62F};
    const float chamfer = CHAMFERS[mesh->style];
    const vec2s rim[] = {{{0, 1}}, {{chamfer, 1}}, {{1, chamfer}}, {{1, 0}}};
    guint first = mesh->vertices->len;
    for (size_t band = 0; band + 1 < G_N_ELEMENTS(OUTLINE); band++) {
        bool is_brick = mesh->style == STYLE_SEWER && band == 2;
        mesh_use(mesh, is_brick ? MATERIAL_UPPER : MATERIAL_TRIM, band == 5 ? 0.6F : 1.15F);
        if (mesh->style == STYLE_TEMPLE && band == 3) {
            mesh->tint = AT(0.15F, 0.9F, 1.5F); // a glazed capital
        }
        for (size_t face = 0; face + 1 < G_N_ELEMENTS(rim); face++) {
            vec3s points[4];
            for (int i = 0; i < 4; i++) {
                vec2s outline = OUTLINE[band + (i >= 2)];
                vec2s across = glms_vec2_scale(rim[face + (i == 1 || i == 2)], outline.x);
                points[i] = AT(across.x - 0.5F, outline.y, across.y - 0.5F);
            }
            mesh_quad(mesh, points[0], points[1], points[2], points[3]);
        }
    }
    // Its cut faces show where the next cell has no quarter.
    mesh_use(mesh, MATERIAL_TRIM, 0.8F);
    mesh_box(mesh, AT(GAP - 0.5F, 0, GAP - 0.5F), AT(-0.421F, 1, -0.421F), FACE_NORTH | FACE_WEST);
    mesh_stretch(mesh, first, 0.5F);
}

// Half of a shaft, on the joint at the west end of a round room's wall.
void model_pilaster(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {{{0.085F, -0.06F}}, {{0.085F, 0.12F}}, {{0.055F, 0.16F}},
                                    {{0.055F, 0.8F}},   {{0.1F, 0.9F}},    {{0.1F, 1.003F}},
                                    {{0, 1.003F}}};
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_TRIM, 1.15F);
    mesh_lathe(mesh,
               (Lathe){AT(-0.5F, 0, BACK), PROFILE(OUTLINE), 3, 0.21F, 0.76F, .faceted = true});
    mesh_stretch(mesh, first, 0.5F);
}

// Crosses a corridor from west to east, under a ceiling at height 1.
void model_beam(MeshBuilder *mesh)
{
    if (mesh->style == STYLE_SEWER) {
        Arch arch = {.half_width = 0.49F, .foot = 0.72F, .spring = 0.68F, .apex = 0.95F};
        for (int half = 0; half < 2; half++) {
            guint first = mesh->vertices->len;
            mesh_use(mesh, MATERIAL_TRIM, 0.9F);
            for (int i = 0; i < ARCH_SEGMENTS; i++) {
                vec2s west = arch_point(mesh->style, arch, i, 0.008F);
                vec2s east = arch_point(mesh->style, arch, i + 1, 0.008F);
                mesh_quad(mesh, AT(west.x, west.y, 0.06F), AT(east.x, east.y, 0.06F),
                          AT(east.x, 1, 0.06F), AT(west.x, 1, 0.06F));
                mesh_quad(mesh, AT(west.x, west.y, 0), AT(east.x, east.y, 0),
                          AT(east.x, east.y, 0.06F), AT(west.x, west.y, 0.06F));
            }
            mesh_turn(mesh, first, GLM_PIf * (float)half);
        }
        return;
    }
    bool is_stone = mesh->style == STYLE_TEMPLE;
    float half = is_stone ? 0.09F : 0.05F;
    guint first = mesh->vertices->len;
    mesh_use(mesh, is_stone ? MATERIAL_TRIM : MATERIAL_WOOD, is_stone ? 1 : 0.45F);
    mesh_box(mesh, AT(GAP - 0.5F, 0.925F, -half), AT(0.5F - GAP, 1, half),
             FACE_NORTH | FACE_SOUTH | FACE_BOTTOM);
    mesh_rotate_texture(mesh, first);
    mesh_use(mesh, MATERIAL_TRIM, 0.9F);
    mesh_box(mesh, AT(GAP - 0.5F, 0.86F, -half), AT(-0.42F, 0.925F, half),
             FACE_NORTH | FACE_SOUTH | FACE_BOTTOM | FACE_EAST);
    mesh_box(mesh, AT(0.42F, 0.86F, -half), AT(0.5F - GAP, 0.925F, half),
             FACE_NORTH | FACE_SOUTH | FACE_BOTTOM | FACE_WEST);
}

// The plinth, and the string course that ends the ground storey.
void model_courses(MeshBuilder *mesh)
{
    static const vec2s PLINTH[] = {{{0.03F, -0.06F}}, {{0.03F, 0.085F}}, {{0, 0.115F}}};
    static const vec2s STRING[] = {
        {{0, 0.96F}}, {{0.035F, 0.995F}}, {{0.035F, 1.04F}}, {{0, 1.04F}}};
    mesh_use(mesh, MATERIAL_TRIM, 0.8F);
    MOULDING(mesh, PLINTH);
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    mesh_moulding(mesh, STRING, G_N_ELEMENTS(STRING));
}

// Its top is at height 0.
void model_cornice(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {
        {{0, -0.14F}}, {{0.085F, -0.045F}}, {{0.085F, 0.01F}}, {{0, 0.01F}}};
    mesh_use(mesh, MATERIAL_TRIM, 1.25F);
    MOULDING(mesh, OUTLINE);
}

// A recess with a flat frame, which costs far fewer triangles than arch_add_frame. The nearer plate
// comes first, so that the frame behind it is not shaded in vain.
static void recess(MeshBuilder *mesh, Arch arch)
{
    mesh_use(mesh, MATERIAL_UPPER, 0.3F);
    guint first = mesh->vertices->len;
    arch_add_plate(mesh, arch, 0, BACK + 0.012F);
    mesh_fade(mesh, first, arch.foot, arch.apex + 0.35F);
    mesh_use(mesh, MATERIAL_TRIM, 1.35F);
    arch_add_plate(mesh, arch, 0.035F, BACK + 0.006F);
}

// The blind gallery of a hall's upper storey.
void model_arcade(MeshBuilder *mesh)
{
    int count = mesh->style == STYLE_SEWER ? 1 : mesh->style == STYLE_TEMPLE ? 3 : 2;
    float pitch = 0.8F / (float)count;
    for (int i = 0; i < count; i++) {
        float x = pitch * ((float)i + 0.5F) - 0.4F;
        recess(mesh, (Arch){x, fminf(pitch / 2 - 0.06F, 0.25F), 1.04F, 1.32F, 1.55F});
    }
}

// Frames the mouth of a corridor, on the side of the hall.
void model_portal(MeshBuilder *mesh)
{
    Arch arch = {.half_width = 0.42F,
                 .spring = 0.6F,
                 .apex = mesh->style == STYLE_TEMPLE || mesh->style == STYLE_CAVE ? 0.93F : 0.98F};
    arch_add_frame(mesh, arch, 0.07F, BACK + 0.06F);
    mesh_use(mesh, MATERIAL_UPPER, 1);
    arch_add_wall(mesh, arch, 0.03F, 1.002F, BACK + 0.004F);
}

// Halfway up to a floor that is a quarter of a cell higher.
void model_step(MeshBuilder *mesh)
{
    for (int i = 0; i < 2; i++) {
        float top = (float)(i + 1) / 12;
        float front = 0.09F * (float)(2 - i) + 0.01F;
        const vec2s riser[] = {{{front, top - 0.14F}}, {{front, top}}, {{0, top}}};
        guint first = mesh->vertices->len;
        mesh_use(mesh, MATERIAL_TRIM, 1.3F);
        MOULDING(mesh, riser);
        mesh_fade(mesh, first, top, top - 0.4F);
    }
}

// The lip of a ledge, whose floor is at height 0.
void model_kerb(MeshBuilder *mesh)
{
    static const vec2s OUTLINE[] = {
        {{0, -0.06F}}, {{0.02F, -0.05F}}, {{0.02F, 0.004F}}, {{-0.07F, 0.004F}}};
    mesh_use(mesh, MATERIAL_TRIM, 1.45F);
    MOULDING(mesh, OUTLINE);
}

// Stands on a wall whose top is at height 0.
void model_battlement(MeshBuilder *mesh)
{
    const float front = BACK + 0.06F;
    model_cornice(mesh);
    mesh_use(mesh, MATERIAL_UPPER, 1.1F);
    mesh_box(mesh, AT(-0.5F, 0, BACK), AT(0.5F, 0.1F, front), FACE_SOUTH | FACE_EAST | FACE_WEST);
    for (int i = 0; i < 2; i++) {
        float x = 0.5F * (float)i - 0.25F;
        mesh_box(mesh, AT(x - 0.14F, 0.1F, BACK - 0.04F), AT(x + 0.14F, 0.28F, front),
                 FACES_AROUND);
    }
}

static void window(MeshBuilder *mesh, bool lit)
{
    Arch arch = {0, 0.12F, 1.25F, 1.5F, 1.66F};
    recess(mesh, arch);
    mesh_use(mesh, MATERIAL_TRIM, 1.3F);
    mesh_box(mesh, AT(-0.19F, 1.21F, BACK), AT(0.19F, 1.25F, BACK + 0.05F),
             FACE_SOUTH | FACE_BOTTOM | FACE_EAST | FACE_WEST);
    if (lit) {
        mesh_glow(mesh, AT(3.6F, 1.5F, 0.35F));
        arch_add_plate(mesh, arch, -0.012F, BACK + 0.018F);
    }
    mesh_use(mesh, MATERIAL_WOOD, 0.5F);
    mesh_box(mesh, AT(-0.009F, arch.foot, BACK), AT(0.009F, arch.apex, BACK + 0.024F), FACE_SOUTH);
    mesh_box(mesh, AT(-0.12F, 1.47F, BACK), AT(0.12F, 1.488F, BACK + 0.024F), FACE_SOUTH);
}

void model_window(MeshBuilder *mesh)
{
    window(mesh, false);
}

void model_lit_window(MeshBuilder *mesh)
{
    window(mesh, true);
}
