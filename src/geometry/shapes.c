#include "geometry/shapes.h"

#include "base/random.h"

#define NEUTRAL_ALBEDO 0.6F // of the plain and cloth textures, in linear light
enum { MAX_CORNERS = 16 };

static vec3s tint_of(uint32_t colour)
{
    vec3s srgb = glms_vec3_divs(AT(colour >> 16, colour >> 8 & 255, colour & 255), 255);
    return glms_vec3_divs(glms_vec3_mul(srgb, srgb), NEUTRAL_ALBEDO);
}

void shape_paint(MeshBuilder *mesh, uint32_t colour)
{
    mesh_use(mesh, MATERIAL_PLAIN, 1);
    mesh->tint = tint_of(colour);
}

void shape_cloth(MeshBuilder *mesh, uint32_t colour)
{
    shape_paint(mesh, colour);
    mesh->material = MATERIAL_CLOTH;
}

void shape_glow(MeshBuilder *mesh, uint32_t colour, float strength)
{
    mesh_glow(mesh, glms_vec3_scale(tint_of(colour), strength));
    mesh->material = MATERIAL_PLAIN;
}

float shape_chance(int seed, int salt)
{
    return (float)(random_at(seed, salt, 71) & 1023) / 1023;
}

void shape_face(MeshBuilder *mesh, vec3s a, vec3s b, vec3s c, vec3s d)
{
    guint first = mesh->vertices->len;
    Vertex *quad = mesh_quad(mesh, glms_vec3_scale(a, HUNDREDTH), glms_vec3_scale(b, HUNDREDTH),
                             glms_vec3_scale(c, HUNDREDTH), glms_vec3_scale(d, HUNDREDTH));
    if (glms_vec3_eqv(c, d)) {
        g_array_set_size(mesh->indices, mesh->indices->len - 3);
    }
    vec2s extent = glms_vec2_sub(quad[2].uv, quad[0].uv);
    if (mesh->material == MATERIAL_WOOD && fabsf(extent.x) > fabsf(extent.y)) {
        mesh_rotate_texture(mesh, first);
    }
}

void shape_box(MeshBuilder *mesh, vec3s low, vec3s high, Faces faces)
{
    vec3s size = glms_vec3_sub(high, low);
    const bool lies[] = {size.x > size.y, size.z > size.y, size.x > size.y,
                         size.z > size.y, size.x > size.z, size.x > size.z};
    for (int face = 0; face < 6; face++) {
        guint first = mesh->vertices->len;
        if (faces & 1 << face) {
            mesh_box(mesh, glms_vec3_scale(low, HUNDREDTH), glms_vec3_scale(high, HUNDREDTH),
                     (Faces)(1 << face));
        }
        if (mesh->material == MATERIAL_WOOD && lies[face]) {
            mesh_rotate_texture(mesh, first);
        }
    }
}

// A chamfer is paler than its faces, as a worn edge is.
static void chamfer(MeshBuilder *mesh, vec3s a, vec3s b, vec3s c, vec3s d)
{
    vec3s tint = mesh->tint;
    mesh->tint = glms_vec3_scale(tint, 1.35F);
    shape_face(mesh, a, b, c, d);
    mesh->tint = tint;
}

void shape_slab(MeshBuilder *mesh, vec3s low, vec3s high, float bevel)
{
    float y = high.y - bevel;
    const vec3s outer[] = {AT(low.x, y, high.z), AT(high.x, y, high.z), AT(high.x, y, low.z),
                           AT(low.x, y, low.z)};
    const vec3s inner[] = {
        AT(low.x + bevel, high.y, high.z - bevel), AT(high.x - bevel, high.y, high.z - bevel),
        AT(high.x - bevel, high.y, low.z + bevel), AT(low.x + bevel, high.y, low.z + bevel)};
    shape_box(mesh, low, AT(high.x, y, high.z), FACES_AROUND);
    for (int i = 0; i < 4; i++) {
        chamfer(mesh, outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]);
    }
    shape_face(mesh, inner[0], inner[1], inner[2], inner[3]);
}

static Corner mean_of(const Corner *corners, int count)
{
    Corner mean = {0, 0};
    for (int i = 0; i < count; i++) {
        mean.x += corners[i].x / (float)count;
        mean.y += corners[i].y / (float)count;
    }
    return mean;
}

void shape_flat(MeshBuilder *mesh, float z, const Corner *corners, int count)
{
    // Up to four corners need no vertex in the middle of their fan.
    uint32_t fan = count > 4 ? (uint32_t)count + 2 : (uint32_t)count;
    uint32_t first = mesh->vertices->len;
    for (uint32_t i = 0; i < fan; i++) {
        Corner at = count > 4 && i == 0 ? mean_of(corners, count) : corners[i % (uint32_t)count];
        Vertex vertex =
            mesh_vertex(mesh, glms_vec3_scale(AT(at.x, at.y, z), HUNDREDTH), AT(0, 0, 1));
        g_array_append_val(mesh->vertices, vertex);
        if (i >= 2) {
            const uint32_t indices[] = {first, first + i - 1, first + i};
            g_array_append_vals(mesh->indices, indices, G_N_ELEMENTS(indices));
        }
    }
}

void shape_rectangle(MeshBuilder *mesh, vec3s low, float width, float height)
{
    shape_box(mesh, low, AT(low.x + width, low.y + height, low.z), FACE_SOUTH);
}

void shape_disc(MeshBuilder *mesh, vec3s middle, float half_width, float half_height, int sides)
{
    Corner corners[MAX_CORNERS];
    g_assert(sides <= MAX_CORNERS);
    for (int i = 0; i < sides; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)sides;
        corners[i] =
            (Corner){middle.x + half_width * cosf(angle), middle.y + half_height * sinf(angle)};
    }
    shape_flat(mesh, middle.z, corners, sides);
}

void shape_prism(MeshBuilder *mesh, float back, float front, float bevel, const Corner *corners,
                 int count)
{
    Corner inner[MAX_CORNERS];
    g_assert(count <= MAX_CORNERS);
    Corner mean = mean_of(corners, count);
    for (int i = 0; i < count; i++) {
        inner[i] = (Corner){corners[i].x + glm_clamp(mean.x - corners[i].x, -bevel, bevel),
                            corners[i].y + glm_clamp(mean.y - corners[i].y, -bevel, bevel)};
    }
    float edge = front - bevel;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        vec3s from = AT(corners[i].x, corners[i].y, edge);
        vec3s to = AT(corners[next].x, corners[next].y, edge);
        if (edge > back) {
            shape_face(mesh, AT(from.x, from.y, back), AT(to.x, to.y, back), to, from);
        }
        if (bevel > 0) {
            chamfer(mesh, from, to, AT(inner[next].x, inner[next].y, front),
                    AT(inner[i].x, inner[i].y, front));
        }
    }
    shape_flat(mesh, front, inner, count);
}

void shape_rock(MeshBuilder *mesh, vec3s at, float radius, int seed)
{
    enum { SIDES = 5 };
    vec3s rings[2][SIDES];
    for (int i = 0; i < 2 * SIDES; i++) {
        int ring = i / SIDES;
        float angle = (float)seed + 2 * GLM_PIf * ((float)i + 0.5F * (float)ring) / SIDES;
        float reach = radius * (0.75F + 0.3F * shape_chance(seed, i) - 0.2F * (float)ring);
        float y = radius * (float)ring * (0.5F + 0.4F * shape_chance(seed, i + 20));
        rings[ring][i % SIDES] = glms_vec3_add(at, AT(reach * sinf(angle), y, reach * cosf(angle)));
    }
    vec3s top = AT(at.x, at.y + radius, at.z);
    for (int i = 0; i < SIDES; i++) {
        int next = (i + 1) % SIDES;
        shape_face(mesh, rings[0][i], rings[0][next], rings[1][i], rings[1][i]);
        shape_face(mesh, rings[1][i], rings[0][next], rings[1][next], rings[1][next]);
        shape_face(mesh, rings[1][i], rings[1][next], top, top);
    }
}
