#include "geometry/models/cave.h"

#include "geometry/mesh_curves.h"

enum { COLUMNS = 2, WALL_ROWS = 4 };

// A wall curves in to meet the floor and the roof, and is hollowed out at eye level.
static const float BULGES[WALL_ROWS + 1] = {-0.1F, 0.07F, 0.11F, 0.02F, -0.24F};

static SurfacePoint on_wall(const void *context, float across, float down)
{
    (void)context;
    return (SurfacePoint){AT(across - 0.5F, down, -0.5F), {{across, -down}}, 1};
}

static SurfacePoint on_level(const void *context, float across, float down)
{
    (void)context;
    return (SurfacePoint){AT(across - 0.5F, 0, down - 0.5F), {{across, down}}, 1};
}

void model_rock_wall(MeshBuilder *mesh)
{
    mesh->mapping = MAP_UPRIGHT;
    mesh_use(mesh, MATERIAL_WALL, 1);
    Vertex *vertices =
        mesh_surface(mesh, (Surface){on_wall, NULL, COLUMNS, WALL_ROWS, AT(0, 0.5F, 0)});
    for (int i = 0; i < (COLUMNS + 1) * (WALL_ROWS + 1); i++) {
        vertices[i].lift = vertices[i].position.y;
        vertices[i].position.y = 0;
        vertices[i].bulge = BULGES[i / (COLUMNS + 1)];
    }
}

static void sheet(MeshBuilder *mesh, bool is_roof)
{
    Vertex *vertices =
        mesh_surface(mesh, (Surface){on_level, NULL, COLUMNS, COLUMNS, AT(0, is_roof ? -1 : 1, 0)});
    for (int i = 0; i < (COLUMNS + 1) * (COLUMNS + 1); i++) {
        vertices[i].lift = is_roof;
        vertices[i].bulge = BULGES[is_roof ? WALL_ROWS : 0];
    }
}

void model_rock_floor(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_FLOOR, 1);
    sheet(mesh, false);
}

void model_rock_roof(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WALL, 0.9F);
    sheet(mesh, true);
}

// A negative length hangs from the roof. Its root is buried, as the rock is uneven.
static void spike(MeshBuilder *mesh, float x, float z, float radius, float length)
{
    vec2s outline[] = {{{2.1F * radius, length < 0 ? 0.55F : -0.25F}},
                       {{0.85F * radius, 0.14F * length}},
                       {{0.42F * radius, 0.6F * length}},
                       {{0.06F * radius, length}}};
    for (int i = 0; length < 0 && i < 2; i++) {
        vec2s swapped = outline[i];
        outline[i] = outline[3 - i];
        outline[3 - i] = swapped;
    }
    guint first = mesh->vertices->len;
    mesh_lathe(mesh, (Lathe){AT(x, 0, z), PROFILE(outline), .segments = 5});
    for (guint i = first; i < mesh->vertices->len; i++) {
        g_array_index(mesh->vertices, Vertex, i).lift = length < 0 ? 1 : 0;
    }
}

void model_stalactites(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    spike(mesh, -0.16F, -0.14F, 0.12F, -0.78F);
    spike(mesh, 0.06F, -0.24F, 0.08F, -0.42F);
    spike(mesh, 0.24F, 0.2F, 0.07F, -0.3F);
}

void model_great_stalactite(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    spike(mesh, -0.06F, -0.05F, 0.25F, -1.55F);
    spike(mesh, 0.22F, 0.16F, 0.14F, -0.9F);
}

// In the north-west corner, clear of the walker.
void model_stalagmites(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    spike(mesh, -0.43F, -0.42F, 0.11F, 0.85F);
    spike(mesh, -0.26F, -0.42F, 0.07F, 0.34F);
}

void model_rock_column(MeshBuilder *mesh, Lathe lathe, float radius)
{
    const vec2s outline[] = {{{1.7F * radius, -0.1F}},
                             {{1.1F * radius, 0.14F}},
                             {{0.7F * radius, 0.42F}},
                             {{0.75F * radius, 0.62F}},
                             {{1.25F * radius, 0.88F}},
                             {{2.1F * radius, 1.15F}},
                             {{0, 1.15F}}};
    lathe.profile = outline;
    lathe.profile_count = G_N_ELEMENTS(outline);
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_TRIM, 0.75F);
    mesh_lathe(mesh, lathe);
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->lift = glm_clamp_zo(vertex->position.y);
        vertex->position.y -= vertex->lift;
        vertex->mapping = MAP_UPRIGHT;
    }
}
