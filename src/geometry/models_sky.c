// sky.vert reads a vertex's tint as its colour, `bulge` as how far the fog hides it, and `lift` as
// how much cloud may cover it.
#include "geometry/models_sky.h"

#include "geometry/mesh_curves.h"

enum { DOME_COLUMNS = 24, DOME_ROWS = 8, HILL_COLUMNS = 160 };

static SurfacePoint on_dome(const void *context, float across, float down)
{
    (void)context;
    float up = GLM_PI_2f * down * (0.3F + 0.7F * down);
    float round = 2 * GLM_PIf * across;
    return (SurfacePoint){AT(sinf(round) * cosf(up), sinf(up), -cosf(round) * cosf(up)), {{across, down}}, 1};
}

static void dome(MeshBuilder *mesh)
{
    Vertex *vertices = mesh_surface(mesh, (Surface){on_dome, NULL, DOME_COLUMNS, DOME_ROWS, AT(0, 0, 0)});
    for (Vertex *vertex = vertices; vertex < vertices + (DOME_COLUMNS + 1) * (DOME_ROWS + 1); vertex++) {
        float height = vertex->position.y;
        float sunward = glm_clamp_zo(0.55F + 0.5F * (SUN_X * vertex->position.x + SUN_Z * vertex->position.z));
        vec3s glow = glms_vec3_lerp(AT(0.72F, 0.5F, 0.56F), AT(1.15F, 0.72F, 0.38F), sunward * sunward);
        vec3s blue = glms_vec3_lerp(AT(0.3F, 0.39F, 0.6F), AT(0.08F, 0.14F, 0.32F), glm_smoothstep(0.3F, 0.95F, height));
        vertex->tint = glms_vec3_lerp(glow, blue, glm_smoothstep(0.08F, 0.42F + 0.25F * sunward, height));
        vertex->lift = glm_smoothstep(0.1F, 0.3F, height);
    }
}

typedef struct Range {
    float lowest; // heights are slopes, as seen from the eye
    float relief;
    float phase;
} Range;

static SurfacePoint on_hills(const void *context, float across, float down)
{
    static const float WAVES[] = {3, 7, 13, 29, 53};
    const Range *range = context;
    float round = 2 * GLM_PIf * across;
    float height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(WAVES); i++) {
        height += (1 - fabsf(sinf(WAVES[i] * (round / 2 + range->phase)))) * powf(0.55F, (float)i);
    }
    float foot = range->lowest - 0.08F;
    float y = down == 0 ? foot : range->lowest + range->relief * height;
    return (SurfacePoint){AT(sinf(round), y, -cosf(round)), {{across, down}}, 1};
}

// The near range has exactly the fog's colour, and stands higher than a wall at the fog's end, so
// that no wall is seen to arrive.
void model_sky(MeshBuilder *mesh)
{
    static const Range RANGES[] = {{0.13F, 0.075F, 0.7F}, {0.13F, 0.028F, 2.1F}};
    dome(mesh);
    mesh->tint = AT(0.5F, 0.42F, 0.54F);
    for (int i = 0; i < 2; i++) {
        Vertex *vertices = mesh_surface(mesh, (Surface){on_hills, &RANGES[i], HILL_COLUMNS, 1, AT(0, 0, 0)});
        for (int j = 0; j < 2 * (HILL_COLUMNS + 1); j++) {
            bool at_foot = j <= HILL_COLUMNS;
            vertices[j].bulge = i == 1 || at_foot ? 1 : 0.35F;
            vertices[j].position.y = i == 1 && at_foot ? -0.05F : vertices[j].position.y;
        }
    }
}
