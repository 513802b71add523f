// sky.vert reads a vertex's tint as its colour, `bulge` as how far the fog hides it, and `lift` as
// how much cloud may cover it.
#include "geometry/models/sky.h"

#include "base/random.h"
#include "geometry/mesh_curves.h"

#define SKYLINE 0.115F // heights here are slopes, as seen from the eye

enum { BUILDINGS = 110, DOME_COLUMNS = 24, DOME_ROWS = 8, HILL_COLUMNS = 160, RIDGES = 7 };

static SurfacePoint on_dome(const void *context, float across, float down)
{
    (void)context;
    float up = GLM_PI_2f * down * (0.3F + 0.7F * down);
    float round = 2 * GLM_PIf * across;
    return (SurfacePoint){
        AT(sinf(round) * cosf(up), sinf(up), -cosf(round) * cosf(up)), {{across, down}}, 1};
}

static void dome(MeshBuilder *mesh)
{
    Vertex *vertices =
        mesh_surface(mesh, (Surface){on_dome, NULL, DOME_COLUMNS, DOME_ROWS, AT(0, 0, 0)});
    for (Vertex *vertex = vertices; vertex < vertices + (DOME_COLUMNS + 1) * (DOME_ROWS + 1);
         vertex++) {
        float height = vertex->position.y;
        float sunward =
            glm_clamp_zo(0.55F + 0.5F * (SUN_X * vertex->position.x + SUN_Z * vertex->position.z));
        vec3s glow =
            glms_vec3_lerp(AT(0.72F, 0.5F, 0.56F), AT(1.15F, 0.72F, 0.38F), sunward * sunward);
        vec3s blue = glms_vec3_lerp(AT(0.3F, 0.39F, 0.6F), AT(0.08F, 0.14F, 0.32F),
                                    glm_smoothstep(0.3F, 0.95F, height));
        vertex->tint =
            glms_vec3_lerp(glow, blue, glm_smoothstep(0.08F, 0.42F + 0.25F * sunward, height));
        vertex->lift = glm_smoothstep(0.1F, 0.3F, height);
    }
}

// From 0 to about 2, for an angle round the eye.
static float crest_height(float round)
{
    static const float WAVES[] = {3, 7, 13, 29, 53};
    float height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(WAVES); i++) {
        height += (1 - fabsf(sinf(WAVES[i] * (round / 2 + 0.7F)))) * powf(0.55F, (float)i);
    }
    return height;
}

static SurfacePoint on_hills(const void *context, float across, float down)
{
    (void)context;
    float round = 2 * GLM_PIf * across;
    return (SurfacePoint){
        AT(sinf(round), down == 0 ? 0.08F : SKYLINE + 0.1F * crest_height(round), -cosf(round)),
        {{across, down}},
        1};
}

static void hills(MeshBuilder *mesh)
{
    mesh->tint = AT(0.56F, 0.45F, 0.56F);
    Vertex *vertices = mesh_surface(mesh, (Surface){on_hills, NULL, HILL_COLUMNS, 1, AT(0, 0, 0)});
    for (int i = 0; i < 2 * (HILL_COLUMNS + 1); i++) {
        vertices[i].bulge = i <= HILL_COLUMNS ? 0.55F : 0.2F;
    }
}

// Roofs and towers, in exactly the fog's colour. They stand higher than a wall at the fog's end, so
// that no wall is seen to arrive.
static void skyline(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    for (int i = 0; i < BUILDINGS; i++) {
        uint32_t chance = random_at(i, 0, 7);
        bool is_tower = chance % 9 == 0;
        float half = GLM_PIf / BUILDINGS * (is_tower ? 0.55F : 1.3F);
        float eaves = SKYLINE + (float)(chance >> 8 & 15) * 0.002F + (is_tower ? 0.04F : 0);
        float peak = eaves + (is_tower ? 0.065F : chance >> 16 & 1 ? 0.022F : 0);
        const vec2s outline[] = {
            {{-half, 0.1F}}, {{half, 0.1F}}, {{half, eaves}}, {{0, peak}}, {{-half, eaves}}};
        guint start = mesh->vertices->len;
        mesh_plate(mesh, outline, G_N_ELEMENTS(outline), -1);
        mesh_turn(mesh, start, 2 * GLM_PIf * (float)i / BUILDINGS);
    }
    const vec2s band[] = {{{1, SKYLINE}}, {{1, -0.05F}}};
    mesh_lathe(mesh, (Lathe){PROFILE(band), .segments = DOME_COLUMNS, .faceted = true});
    for (guint i = first; i < mesh->vertices->len; i++) {
        g_array_index(mesh->vertices, Vertex, i).bulge = 1;
    }
}

void model_sky(MeshBuilder *mesh)
{
    dome(mesh);
    hills(mesh);
    skyline(mesh);
}

// The context is the ridge's number, from the farthest. Each one's foot is behind the next.
static SurfacePoint on_ridge(const void *context, float across, float down)
{
    int ridge = *(const int *)context;
    float round = 2 * GLM_PIf * across;
    float depth = 0.05F * powf(1.6F, (float)ridge);
    float crest = 0.4F * crest_height(round + 2.4F * (float)ridge) - 1.2F;
    float foot = ridge + 1 < RIDGES ? -2 : -100;
    return (SurfacePoint){AT(sinf(round), 0.03F + depth * (down == 0 ? foot : crest), -cosf(round)),
                          {{across, down}},
                          1};
}

void model_lowland(MeshBuilder *mesh)
{
    for (int ridge = 0; ridge < RIDGES; ridge++) {
        // Fields and woods take turns, so that each ridge stands out from the one behind.
        mesh->tint = ridge % 2 ? AT(0.25F, 0.33F, 0.2F) : AT(0.1F, 0.19F, 0.14F);
        Vertex *vertices =
            mesh_surface(mesh, (Surface){on_ridge, &ridge, HILL_COLUMNS, 1, AT(0, 0, 0)});
        float mist = 0.75F - 0.6F * (float)ridge / (RIDGES - 1);
        for (int i = 0; i < 2 * (HILL_COLUMNS + 1); i++) {
            vertices[i].bulge = i <= HILL_COLUMNS ? mist + 0.4F : mist;
        }
    }
}
