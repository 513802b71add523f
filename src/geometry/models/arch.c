#include "geometry/models/arch.h"

#include "geometry/dimensions.h"

#define BACK (-0.5F)

static bool is_curved(Style style)
{
    return style == STYLE_CRYPT || style == STYLE_SEWER;
}

static vec2s point_of(Style style, Arch arch, int joint, int segments, float outset)
{
    float radians = GLM_PIf * (float)joint / (float)segments;
    float x = -cosf(radians);
    float y = sinf(radians);
    if (style == STYLE_CRYPT) {
        y = glm_lerp(y, 1 - fabsf(x), 0.35F);
    } else if (!is_curved(style)) {
        bool at_end = joint == 0 || joint == segments;
        x = glm_clamp((float)(2 * joint - segments) / (float)(segments - 2), -1, 1);
        y = at_end ? 0 : 1;
    }
    return (vec2s){{arch.x + (arch.half_width + outset) * x,
                    arch.spring + (arch.apex - arch.spring + outset) * y}};
}

vec2s arch_point(Style style, Arch arch, int joint, float outset)
{
    return point_of(style, arch, joint, ARCH_SEGMENTS, outset);
}

static vec3s at_depth(vec2s point, float z)
{
    return AT(point.x, point.y, z);
}

static void voussoirs(MeshBuilder *mesh, Arch arch, float breadth, float front)
{
    for (int i = 0; i < ARCH_SEGMENTS; i++) {
        const vec2s inner[] = {arch_point(mesh->style, arch, i, 0),
                               arch_point(mesh->style, arch, i + 1, 0)};
        const vec2s outer[] = {arch_point(mesh->style, arch, i, breadth),
                               arch_point(mesh->style, arch, i + 1, breadth)};
        mesh_use(mesh, MATERIAL_TRIM, i % 2 ? 1.15F : 0.88F);
        mesh_quad(mesh, at_depth(inner[0], front), at_depth(inner[1], front),
                  at_depth(outer[1], front), at_depth(outer[0], front));
        mesh->tint = glms_vec3_scale(mesh->tint, 0.7F);
        mesh_quad(mesh, at_depth(inner[0], BACK), at_depth(inner[1], BACK),
                  at_depth(inner[1], front), at_depth(inner[0], front));
        mesh_quad(mesh, at_depth(outer[0], front), at_depth(outer[1], front),
                  at_depth(outer[1], BACK), at_depth(outer[0], BACK));
    }
}

static void lintel(MeshBuilder *mesh, Arch arch, float breadth, float front)
{
    float half = fminf(arch.half_width + 1.4F * breadth, 0.5F - 2 * GAP);
    guint first = mesh->vertices->len;
    mesh_box(mesh, AT(arch.x - half, arch.apex, BACK),
             AT(arch.x + half, arch.apex + 1.3F * breadth, front + 0.015F), FACES_ON_WALL);
    if (mesh->material == MATERIAL_WOOD) {
        mesh_rotate_texture(mesh, first);
    }
}

void arch_add_frame(MeshBuilder *mesh, Arch arch, float breadth, float front)
{
    bool curved = is_curved(mesh->style);
    float top = curved ? arch.spring : arch.apex;
    for (int side = -1; side <= 1; side += 2) {
        float middle = arch.x + (float)side * (arch.half_width + breadth / 2);
        float half = breadth / 2;
        mesh_use(mesh, mesh->style == STYLE_CAVE ? MATERIAL_WOOD : MATERIAL_TRIM, 1);
        mesh_box(mesh, AT(middle - half, arch.foot - 0.06F, BACK), AT(middle + half, top, front),
                 FACE_SOUTH | FACE_EAST | FACE_WEST);
        half *= 1.28F;
        if (mesh->style != STYLE_CAVE) {
            mesh_use(mesh, MATERIAL_TRIM, 1.15F);
            mesh_box(mesh, AT(middle - half, top - 0.04F, BACK),
                     AT(middle + half, top + GAP, front + 0.012F), FACES_ON_WALL);
        }
    }
    (curved ? voussoirs : lintel)(mesh, arch, breadth, front);
}

void arch_add_plate(MeshBuilder *mesh, Arch arch, float outset, float z)
{
    // A pointed arch curves less than a round one.
    int segments = mesh->style == STYLE_CRYPT ? ARCH_SEGMENTS - 2 : ARCH_SEGMENTS;
    vec2s head[ARCH_SEGMENTS + 1];
    bool is_square = !is_curved(mesh->style);
    for (int i = 0; i <= segments; i++) {
        head[i] = point_of(mesh->style, arch, segments - i, segments, outset);
    }
    if (!is_square) {
        mesh_plate(mesh, head, segments + 1, z);
    }
    mesh_box(mesh, AT(head[segments].x, arch.foot, z),
             AT(head[0].x, is_square ? arch.apex + outset : arch.spring, z), FACE_SOUTH);
}

void arch_add_wall(MeshBuilder *mesh, Arch arch, float outset, float top, float z)
{
    for (int i = 0; i < ARCH_SEGMENTS; i++) {
        vec3s west = at_depth(arch_point(mesh->style, arch, i, outset), z);
        vec3s east = at_depth(arch_point(mesh->style, arch, i + 1, outset), z);
        if (east.x > west.x) {
            mesh_quad(mesh, west, east, AT(east.x + GAP, top, z), AT(west.x - GAP, top, z));
        }
    }
    float edge = arch.half_width + outset - GAP;
    mesh_box(mesh, AT(-0.5F, arch.foot - 0.06F, BACK), AT(-edge, top, z), FACE_SOUTH);
    mesh_box(mesh, AT(edge, arch.foot - 0.06F, BACK), AT(0.5F, top, z), FACE_SOUTH);
}
