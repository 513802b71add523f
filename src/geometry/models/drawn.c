#include "geometry/models/drawn.h"

#include "geometry/models/cell.h"
#include "geometry/models/doors.h"

#define BACK (-0.5F)
#define FACE (SLAB_THICKNESS / 2) // depths here count from the wall's middle
#define FRAME 0.072F
#define FOOT (-0.06F)
#define SILL 0.34F

// A strip along the whole face, from one depth and height up to another.
static Vertex *add_strip(MeshBuilder *mesh, vec2s low, vec2s high)
{
    Vertex *corners = mesh_quad(mesh, AT(-0.5F, low.y, BACK + low.x), AT(0.5F, low.y, BACK + low.x),
                                AT(0.5F, high.y, BACK + high.x), AT(-0.5F, high.y, BACK + high.x));
    for (Vertex *vertex = corners; vertex < corners + 4; vertex++) {
        vertex->mapping = MAP_RUN;
        vertex->tangent = AT(1, 0, 0);
        vertex->uv.y = (vertex->position.z - BACK) * vertex->normal.y - vertex->position.y;
    }
    return corners;
}

static void add_masonry(MeshBuilder *mesh, float low, float high)
{
    mesh_use(mesh, MATERIAL_WALL, 1);
    add_strip(mesh, (vec2s){{FACE, low}}, (vec2s){{FACE, high}});
}

// No top is level, so that where two overlap at an inner corner, they cross and do not flicker.
static void add_trim(MeshBuilder *mesh, float shade, const vec2s *profile, int count)
{
    mesh_use(mesh, MATERIAL_TRIM, shade);
    for (int i = 0; i + 1 < count; i++) {
        add_strip(mesh, profile[i], profile[i + 1]);
    }
}
#define TRIM(mesh, shade, points) add_trim(mesh, shade, points, G_N_ELEMENTS(points))

static void add_plinth(MeshBuilder *mesh)
{
    static const vec2s PLINTH[] = {{{0.068F, FOOT}}, {{0.068F, 0.085F}}, {{FACE, 0.11F}}};
    TRIM(mesh, 0.8F, PLINTH);
}

// From above, this is the wall's coping.
static void add_string_course(MeshBuilder *mesh)
{
    static const vec2s STRING[] = {
        {{FACE, 0.965F}}, {{FRAME, 0.99F}}, {{FRAME, 1.025F}}, {{0, 1.04F}}};
    TRIM(mesh, 1.1F, STRING);
}

void model_drawn_wall(MeshBuilder *mesh)
{
    add_plinth(mesh);
    add_string_course(mesh);
    add_masonry(mesh, 0, 1);
}

void model_drawn_lintel(MeshBuilder *mesh)
{
    static const vec2s HEAD[] = {{{0, DOOR_TOP}}, {{0.066F, DOOR_TOP}}, {{0.066F, 1}}};
    TRIM(mesh, 1, HEAD);
    add_string_course(mesh);
}

void model_drawn_sill(MeshBuilder *mesh)
{
    static const vec2s LEDGE[] = {
        {{FACE, SILL - 0.06F}}, {{0.068F, SILL - 0.045F}}, {{0.068F, SILL - 0.008F}}, {{0, SILL}}};
    model_drawn_lintel(mesh);
    TRIM(mesh, 1.3F, LEDGE);
    add_plinth(mesh);
    add_masonry(mesh, 0, SILL - 0.03F);
}

void model_drawn_upper(MeshBuilder *mesh)
{
    static const vec2s CORNICE[] = {{{FACE, -0.1F}}, {{0.095F, -0.035F}}, {{0.095F, 0.005F}}};
    guint first = mesh->vertices->len;
    TRIM(mesh, 1.2F, CORNICE);
    mesh_use(mesh, MATERIAL_UPPER, 1);
    Vertex *panel = add_strip(mesh, (vec2s){{FACE, 1}}, (vec2s){{FACE, 2}});
    for (Vertex *vertex = &g_array_index(mesh->vertices, Vertex, first); vertex < panel; vertex++) {
        vertex->lift = 1;
    }
    for (int i = 2; i < 4; i++) {
        panel[i].position.y = panel[i].uv.y = 0;
        panel[i].lift = 1;
    }
}

void model_drawn_slab(MeshBuilder *mesh)
{
    mesh_move(mesh, MOTION_RISE, DOOR_TOP - FOOT);
    add_masonry(mesh, FOOT, DOOR_TOP);
}

void model_drawn_jamb(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    mesh_use(mesh, mesh->style == STYLE_CAVE ? MATERIAL_WOOD : MATERIAL_TRIM, 1.15F);
    mesh_box(mesh, AT(-0.5F, FOOT, BACK), AT(0.5F, 0.98F, BACK + FRAME + 0.006F),
             FACE_SOUTH | FACE_EAST | FACE_WEST | FACE_TOP);
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->uv.x *= vertex->normal.z > 0 ? JAMB_WIDTH : 1;
    }
}

// Fills the corners between the head of the leaves and the lintel.
void model_drawn_arch(MeshBuilder *mesh)
{
    const float front = BACK + 0.045F;
    const float top = DOOR_TOP + 0.01F;
    for (int i = 0; i < ARCH_SEGMENTS; i++) {
        vec2s west = arch_point(mesh->style, door_opening(mesh->style), i, 0);
        vec2s east = arch_point(mesh->style, door_opening(mesh->style), i + 1, 0);
        if (east.x > west.x) {
            mesh_use(mesh, MATERIAL_TRIM, i % 2 ? 1.05F : 0.88F);
            mesh_quad(mesh, AT(west.x, west.y, front), AT(east.x, east.y, front),
                      AT(east.x, top, front), AT(west.x, top, front));
            mesh_use(mesh, MATERIAL_TRIM, 0.7F);
            mesh_quad(mesh, AT(west.x, west.y, BACK), AT(east.x, east.y, BACK),
                      AT(east.x, east.y, front), AT(west.x, west.y, front));
        }
    }
}

// A wooden frame and a cross, whose bar is above the eye.
void model_drawn_mullions(MeshBuilder *mesh)
{
    static const float BARS[] = {SILL + 0.008F, 0.7F, DOOR_TOP - 0.01F};
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    for (int i = 0; i < 3; i++) {
        float x = DOOR_HALF_OPENING * (float)(i - 1);
        float half = i == 1 ? 0.008F : 0.02F;
        mesh_box(mesh, AT(x - half, SILL - 0.01F, BACK), AT(x + half, DOOR_TOP, BACK + 0.016F),
                 FACE_SOUTH | FACE_EAST | FACE_WEST);
        guint first = mesh->vertices->len;
        mesh_box(mesh, AT(-DOOR_HALF_OPENING, BARS[i] - 0.011F, BACK),
                 AT(DOOR_HALF_OPENING, BARS[i] + 0.011F, BACK + 0.012F),
                 FACE_SOUTH | FACE_TOP | FACE_BOTTOM);
        mesh_rotate_texture(mesh, first);
    }
}

void model_drawn_ceiling(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    model_ceiling(mesh);
    for (guint i = first; mesh->style == STYLE_CRYPT && i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->material = MATERIAL_WOOD;
        vertex->tint = glms_vec3_broadcast(0.6F);
    }
}

// It is thinner than a wall, so none of it shows on the far side of one.
void model_drawn_beam(MeshBuilder *mesh)
{
    const float half = FACE - GAP;
    bool is_timber = mesh->style == STYLE_CRYPT || mesh->style == STYLE_CAVE;
    guint first = mesh->vertices->len;
    Material material = is_timber ? MATERIAL_WOOD : MATERIAL_TRIM;
    vec3s low = AT(-0.5F, 0.84F, BEAM_OFFSET - half);
    vec3s high = AT(0.5F, 1, BEAM_OFFSET + half);
    mesh_use(mesh, material, 0.5F);
    mesh_box(mesh, low, high, FACE_NORTH | FACE_SOUTH);
    mesh_use(mesh, material, 1.2F);
    mesh_box(mesh, low, high, FACE_BOTTOM);
    mesh_rotate_texture(mesh, first);
    mesh_stretch(mesh, first, 0.5F);
}
