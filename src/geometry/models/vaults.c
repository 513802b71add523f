#include "geometry/models/vaults.h"

#include "geometry/models/arch.h"

#define HALF_SPAN (BAY_SPAN / 2)
#define HALF_LENGTH (BAY_LENGTH / 2 + 0.004F) // bays overlap, so that no crack can open
#define OCULUS 0.13F                          // of the dome's radius

enum { SEGMENTS = 10, DOME_RIBS = 12, DOME_RINGS = 6 };

static const vec3s BELOW = {{0, -1, 0}};

static const vec3s DAYLIGHT[STYLE_COUNT] = {[STYLE_CRYPT] = {{2.6F, 3.8F, 5.6F}},
                                            [STYLE_SEWER] = {{3.2F, 5, 5}},
                                            [STYLE_TEMPLE] = {{2.6F, 4, 7}},
                                            [STYLE_CAVE] = {{1.3F, 2.3F, 3.8F}}};

// From one springing over to the other: x from -1 to 1, and y from 0 to 1. A crypt's is pointed.
static vec2s profile(Style style, float along)
{
    float x = -cosf(GLM_PIf * along);
    return (vec2s){
        {x, glm_lerp(sinf(GLM_PIf * along), 1 - fabsf(x), style == STYLE_CRYPT ? 0.3F : 0)}};
}

static void use_web(MeshBuilder *mesh)
{
    mesh->mapping = MAP_SCALED;
    mesh_use(mesh, mesh->style == STYLE_TEMPLE ? MATERIAL_CEILING : MATERIAL_UPPER, 0.8F);
}

// Turns heights into shares of the piece's own, so that the vault reaches its room's crown.
static void scale_to_crown(MeshBuilder *mesh, guint first)
{
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->lift = vertex->position.y / BAY_RISE;
        vertex->position.y = 0;
    }
}

// An arch that springs from two points of the plan.
static void rib(MeshBuilder *mesh, vec2s from, vec2s to, RibSection section)
{
    vec3s path[SEGMENTS + 1];
    for (int i = 0; i <= SEGMENTS; i++) {
        vec2s point = profile(mesh->style, (float)i / SEGMENTS);
        vec2s plan = glms_vec2_lerp(from, to, (point.x + 1) / 2);
        path[i] = AT(plan.x, BAY_RISE * point.y, plan.y);
    }
    mesh_use(mesh, MATERIAL_TRIM, 2);
    mesh_rib(mesh, path, SEGMENTS + 1, section);
}

// Each bay has its own half of the arch that it shares with the next.
static void transverse_ribs(MeshBuilder *mesh)
{
    for (int end = -1; end <= 1; end += 2) {
        vec2s from = {{(float)end * -HALF_SPAN, (float)end * HALF_LENGTH}};
        rib(mesh, from, (vec2s){{-from.x, from.y}}, (RibSection){0.32F, 0.14F, true});
    }
}

typedef struct Web {
    Style style;
    int quarter; // of a groin vault, clockwise from north; -1 for a whole barrel
} Web;

static SurfacePoint on_web(const void *context, float across, float down)
{
    const Web *web = context;
    vec2s point = profile(web->style, down);
    float sign = web->quarter == 0 || web->quarter == 3 ? -1 : 1;
    float run = web->quarter < 0 ? 2 * across - 1 : sign * glm_lerp(fabsf(point.x), 1, across);
    bool crosswise = web->quarter == 1 || web->quarter == 3;
    vec3s position = crosswise ? AT(run * HALF_SPAN, BAY_RISE * point.y, point.x * HALF_LENGTH)
                               : AT(point.x * HALF_SPAN, BAY_RISE * point.y, run * HALF_LENGTH);
    vec2s uv = crosswise ? (vec2s){{0.7F * position.x, 3.2F * down}}
                         : (vec2s){{0.7F * position.z, 5 * down}};
    return (SurfacePoint){position, uv, crosswise ? 0.8F : 1};
}

static void ridge(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 2);
    mesh_rib(mesh, (const vec3s[]){AT(0, BAY_RISE, -HALF_LENGTH), AT(0, BAY_RISE, HALF_LENGTH)}, 2,
             (RibSection){.width = 0.12F, .depth = 0.1F});
}

// A window of several lights, on the north side of the cell at the origin; then moved north.
static void window(MeshBuilder *mesh, int lights, float half_width, float distance)
{
    guint first = mesh->vertices->len;
    for (int i = 0; i < lights; i++) {
        float offset = (float)i - (float)(lights - 1) / 2;
        float apex = 1.12F - 0.2F * fabsf(offset);
        Arch arch = {2.9F * half_width * offset, half_width, 0.25F, apex - 0.24F, apex};
        mesh_use(mesh, MATERIAL_TRIM, 1.6F);
        arch_add_plate(mesh, arch, 0.05F, 0.012F - distance);
        mesh_glow(mesh, DAYLIGHT[mesh->style]);
        guint glass = mesh->vertices->len;
        arch_add_plate(mesh, arch, 0, 0.024F - distance);
        mesh_fade(mesh, glass, apex, -1.6F);
        mesh_use(mesh, MATERIAL_METAL, 0.4F);
        mesh_box(mesh, AT(arch.x - 0.01F, arch.foot, 0),
                 AT(arch.x + 0.01F, apex, 0.036F - distance), FACE_SOUTH);
        for (int bar = 1; bar <= 3; bar++) {
            float y = glm_lerp(arch.foot, arch.spring, (float)bar / 3);
            mesh_box(mesh, AT(arch.x - half_width, y - 0.008F, 0),
                     AT(arch.x + half_width, y + 0.008F, 0.036F - distance), FACE_SOUTH);
        }
    }
    scale_to_crown(mesh, first);
}

void model_gable(MeshBuilder *mesh)
{
    window(mesh, 3, 0.17F, BAY_LENGTH / 2);
}

void model_barrel(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    use_web(mesh);
    mesh_surface(mesh, (Surface){on_web, &(Web){mesh->style, -1}, 1, SEGMENTS, BELOW});
    transverse_ribs(mesh);
    for (int i = -1; i <= 1; i += 2) {
        float z = (float)i * BAY_LENGTH / 6;
        rib(mesh, (vec2s){{-HALF_SPAN, z}}, (vec2s){{HALF_SPAN, z}},
            (RibSection){.width = 0.1F, .depth = 0.06F});
    }
    scale_to_crown(mesh, first);
}

void model_groin(MeshBuilder *mesh)
{
    static const vec2s BOSS[] = {{{0, -0.2F}}, {{0.15F, -0.16F}}, {{0.2F, 0}}};
    guint first = mesh->vertices->len;
    use_web(mesh);
    for (int quarter = 0; quarter < 4; quarter++) {
        mesh_surface(mesh, (Surface){on_web, &(Web){mesh->style, quarter}, 1, SEGMENTS, BELOW});
    }
    transverse_ribs(mesh);
    for (int end = -1; end <= 1; end += 2) {
        float z = (float)end * HALF_LENGTH;
        rib(mesh, (vec2s){{-HALF_SPAN, -z}}, (vec2s){{HALF_SPAN, z}},
            (RibSection){.width = 0.16F, .depth = 0.12F});
    }
    ridge(mesh);
    mesh_lathe(mesh, (Lathe){AT(0, BAY_RISE, 0), PROFILE(BOSS), .segments = 8});
    scale_to_crown(mesh, first);
    for (int side = -1; side <= 1; side += 2) {
        first = mesh->vertices->len;
        window(mesh, 2, 0.2F, HALF_SPAN);
        mesh_turn(mesh, first, GLM_PI_2f * (float)side);
    }
}

// From the springing up to the oculus: radius and height.
static vec2s dome_profile(float along)
{
    float radians = along * acosf(OCULUS);
    return (vec2s){{HALF_SPAN * cosf(radians), BAY_RISE * sinf(radians)}};
}

static SurfacePoint on_dome(const void *context, float across, float down)
{
    (void)context;
    vec2s point = dome_profile(down);
    float radians = (across - 0.5F) * 2.02F * GLM_PIf / DOME_RIBS;
    return (SurfacePoint){AT(point.x * sinf(radians), point.y, -point.x * cosf(radians)),
                          {{0.7F * point.x * radians + 0.5F, 2.4F * down}},
                          1};
}

// A plate closes the corners, between the circle and its square.
static void dome_corners(MeshBuilder *mesh)
{
    enum { PIECES = 2 * DOME_RIBS };
    vec3s inner[PIECES + 1];
    vec3s outer[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        float radians = 2 * GLM_PIf * (float)i / PIECES;
        vec3s way = AT(sinf(radians), 0, -cosf(radians));
        inner[i] = glms_vec3_scale(way, HALF_SPAN - 0.03F);
        outer[i] = glms_vec3_scale(way, (HALF_SPAN + 0.004F) / fmaxf(fabsf(way.x), fabsf(way.z)));
    }
    for (int i = 0; i < PIECES; i++) {
        mesh_quad(mesh, inner[i], outer[i], outer[i + 1], inner[i + 1]);
    }
}

static void dome_ring(MeshBuilder *mesh, float along, float size)
{
    vec2s at = dome_profile(along);
    const vec2s section[] = {{{at.x - size, at.y + size}},
                             {{at.x - size, at.y - 0.6F * size}},
                             {{at.x + size, at.y - size}}};
    mesh_lathe(mesh, (Lathe){PROFILE(section), .segments = 2 * DOME_RIBS, .faceted = true});
}

void model_dome(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    for (int sector = 0; sector < DOME_RIBS; sector++) {
        guint start = mesh->vertices->len;
        use_web(mesh);
        mesh_surface(mesh, (Surface){on_dome, NULL, 2, DOME_RINGS, BELOW});
        vec3s path[DOME_RINGS + 1];
        for (int i = 0; i <= DOME_RINGS; i++) {
            path[i] = on_dome(NULL, 0, (float)i / DOME_RINGS).position;
        }
        mesh_use(mesh, MATERIAL_TRIM, 2);
        mesh_rib(mesh, path, DOME_RINGS + 1, (RibSection){.width = 0.17F, .depth = 0.1F});
        mesh_turn(mesh, start, 2 * GLM_PIf * (float)sector / DOME_RIBS);
    }
    dome_ring(mesh, 0.45F, 0.05F);
    dome_ring(mesh, 1, 0.08F);
    use_web(mesh);
    dome_corners(mesh);
    const vec2s eye[] = {{{0, BAY_RISE - 0.03F}}, {{1.1F * OCULUS * HALF_SPAN, BAY_RISE - 0.03F}}};
    mesh_glow(mesh, glms_vec3_scale(DAYLIGHT[mesh->style], 3));
    mesh_lathe(mesh, (Lathe){PROFILE(eye), .segments = DOME_RIBS});
    scale_to_crown(mesh, first);
}

static void truss(MeshBuilder *mesh, float z)
{
    const vec3s peak = AT(0, BAY_RISE - 0.08F, z);
    mesh_timber(mesh, AT(-HALF_SPAN, 0.07F, z), AT(HALF_SPAN, 0.07F, z), 0.13F, 0.14F);
    mesh_timber(mesh, AT(0, 0.1F, z), peak, 0.11F, 0.11F);
    for (int side = -1; side <= 1; side += 2) {
        vec3s eaves = AT((float)side * HALF_SPAN, -0.05F, z);
        mesh_timber(mesh, eaves, peak, 0.12F, 0.14F);
        mesh_timber(mesh, AT(0, 0.2F, z), glms_vec3_center(eaves, peak), 0.09F, 0.09F);
        mesh_timber(mesh, AT(eaves.x, -0.42F, z), AT(0.8F * eaves.x, 0.05F, z), 0.1F, 0.09F);
    }
}

void model_truss(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    mesh->mapping = MAP_SCALED;
    for (int side = 0; side < 2; side++) {
        guint start = mesh->vertices->len;
        mesh_use(mesh, MATERIAL_WOOD, 0.75F);
        mesh_quad(mesh, AT(-0.01F, BAY_RISE, -HALF_LENGTH), AT(HALF_SPAN + 0.01F, 0, -HALF_LENGTH),
                  AT(HALF_SPAN + 0.01F, 0, HALF_LENGTH), AT(-0.01F, BAY_RISE, HALF_LENGTH));
        mesh_use(mesh, MATERIAL_WOOD, 1.5F);
        for (int purlin = 1; purlin <= 2; purlin++) {
            float share = (float)purlin / 3;
            float y = BAY_RISE * (1 - share) - 0.04F;
            mesh_timber(mesh, AT(HALF_SPAN * share, y, -HALF_LENGTH),
                        AT(HALF_SPAN * share, y, HALF_LENGTH), 0.09F, 0.1F);
        }
        mesh_turn(mesh, start, GLM_PIf * (float)side);
    }
    mesh_use(mesh, MATERIAL_WOOD, 1.7F);
    truss(mesh, -BAY_LENGTH / 2 + 0.055F);
    truss(mesh, BAY_LENGTH / 2 - 0.055F);
    scale_to_crown(mesh, first);
}

// Beams under a flat ceiling at height 0.
void model_flat_bay(MeshBuilder *mesh)
{
    const float edge = BAY_LENGTH / 2;
    mesh->mapping = MAP_SCALED;
    mesh_use(mesh, mesh->style == STYLE_CRYPT ? MATERIAL_WOOD : MATERIAL_TRIM, 1.2F);
    for (int side = 0; side < 4; side++) {
        guint first = mesh->vertices->len;
        float depth = side % 2 ? 0.2F : 0.21F;
        mesh_box(mesh, AT(-edge, -depth, -edge), AT(edge, 0, 0.1F - edge),
                 FACE_SOUTH | FACE_BOTTOM);
        mesh_box(mesh, AT(-edge, -depth / 2, -0.55F), AT(edge, 0, -0.45F),
                 FACE_NORTH | FACE_SOUTH | FACE_BOTTOM);
        mesh_rotate_texture(mesh, first);
        mesh_turn(mesh, first, GLM_PI_2f * (float)side);
    }
}

// A barred opening in a flat ceiling at height 0.
void model_skylight(MeshBuilder *mesh)
{
    mesh_glow(mesh, DAYLIGHT[mesh->style]);
    mesh_box(mesh, AT(-0.36F, -0.01F, -0.36F), AT(0.36F, 0, 0.36F), FACE_BOTTOM);
    mesh_use(mesh, MATERIAL_METAL, 0.5F);
    for (int bar = -2; bar <= 2; bar++) {
        float x = 0.18F * (float)bar;
        mesh_box(mesh, AT(x - 0.015F, -0.03F, -0.38F), AT(x + 0.015F, 0, 0.38F),
                 FACE_BOTTOM | FACE_EAST | FACE_WEST);
    }
}
