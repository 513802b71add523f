#include "export/uvtt/uvtt_sprite.h"

#define AMBIENT 0.35F
#define GAMMA 2.2F

typedef struct Raster {
    const Theme *theme;
    int side;
    uint32_t *pixels;
    float *heights;
} Raster;

static float edge_side(vec3s from, vec3s to, vec2s point)
{
    return (to.x - from.x) * (point.y - from.z) - (to.z - from.z) * (point.x - from.x);
}

static int texel_of(float coordinate)
{
    return (int)floorf(coordinate * THEME_TEXTURE_SIZE) & (THEME_TEXTURE_SIZE - 1);
}

static uint32_t shade(const Theme *theme, const Vertex *const corners[3], const float weights[3])
{
    vec3s normal = GLMS_VEC3_ZERO;
    vec3s tint = GLMS_VEC3_ZERO;
    vec2s uv = GLMS_VEC2_ZERO;
    for (int i = 0; i < 3; i++) {
        normal = glms_vec3_muladds(corners[i]->normal, weights[i], normal);
        tint = glms_vec3_muladds(corners[i]->tint, weights[i], tint);
        uv = glms_vec2_muladds(corners[i]->uv, weights[i], uv);
    }
    const Image *texture = theme->textures[(int)corners[0]->material][0].colour;
    const uint8_t *texel =
        &texture->pixels[4 * (size_t)(texel_of(uv.y) * THEME_TEXTURE_SIZE + texel_of(uv.x))];
    bool glows = (Mapping)corners[0]->mapping == MAP_GLOW;
    float light = AMBIENT + 0.75F * powf(fmaxf(glms_vec3_normalize(normal).y, 0), 2);
    uint32_t pixel = 0xFF;
    for (int i = 0; i < 3; i++) {
        float scale = powf(fmaxf(tint.raw[i], 0) * light, 1 / GAMMA);
        pixel = pixel << 8 | (uint32_t)fminf(scale * (glows ? 255 : (float)texel[i]), 255);
    }
    return pixel;
}

static void draw_triangle(const Raster *raster, const Vertex *const corners[3])
{
    vec3s at[3] = {corners[0]->position, corners[1]->position, corners[2]->position};
    float area = edge_side(at[0], at[1], (vec2s){{at[2].x, at[2].z}});
    if (fabsf(area) < 1e-9F) {
        return;
    }
    float side = (float)raster->side;
    vec3s low = glms_vec3_adds(glms_vec3_minv(at[0], glms_vec3_minv(at[1], at[2])), 0.5F);
    vec3s high = glms_vec3_adds(glms_vec3_maxv(at[0], glms_vec3_maxv(at[1], at[2])), 0.5F);
    for (int y = MAX(0, (int)(low.z * side)); y < raster->side && (float)y < high.z * side; y++) {
        for (int x = MAX(0, (int)(low.x * side)); x < raster->side && (float)x < high.x * side;
             x++) {
            vec2s point = {{((float)x + 0.5F) / side - 0.5F, ((float)y + 0.5F) / side - 0.5F}};
            float weights[3];
            float height = 0;
            bool is_inside = true;
            for (int i = 0; i < 3; i++) {
                weights[i] = edge_side(at[(i + 1) % 3], at[(i + 2) % 3], point) / area;
                is_inside &= weights[i] >= 0;
                height += weights[i] * at[i].y;
            }
            int index = y * raster->side + x;
            if (is_inside && (!raster->pixels[index] || height > raster->heights[index])) {
                raster->heights[index] = height;
                raster->pixels[index] = shade(raster->theme, corners, weights);
            }
        }
    }
}

cairo_surface_t *uvtt_sprite_new(MeshId mesh, const Theme *theme, int side)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    model_build(mesh_model(mesh), &(MeshBuilder){vertices, indices, .style = theme->style});
    cairo_surface_t *sprite = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    g_autofree float *heights = g_new0(float, (size_t)side *(size_t)side);
    Raster raster = {theme, side, (uint32_t *)cairo_image_surface_get_data(sprite), heights};
    for (guint i = 0; i + 2 < indices->len; i += 3) {
        const Vertex *corners[3];
        for (guint n = 0; n < 3; n++) {
            corners[n] = &g_array_index(vertices, Vertex, g_array_index(indices, uint32_t, i + n));
        }
        draw_triangle(&raster, corners);
    }
    cairo_surface_mark_dirty(sprite);
    return sprite;
}
