#include "geometry/models/cell.h"

static const vec3s LOW = {{-0.5F, 0, -0.5F}};
static const vec3s HIGH = {{0.5F, 1, 0.5F}};

void model_wall(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_hollow(mesh, LOW, HIGH, FACE_NORTH);
}

void model_floor(MeshBuilder *mesh)
{
    mesh->mapping = MAP_LEVEL;
    mesh_use(mesh, MATERIAL_FLOOR, 1);
    mesh_hollow(mesh, LOW, HIGH, FACE_BOTTOM);
}

void model_ceiling(MeshBuilder *mesh)
{
    mesh->mapping = MAP_LEVEL;
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_CEILING, 0.9F);
    mesh_hollow(mesh, LOW, HIGH, FACE_TOP);
    mesh_stretch(mesh, first, 0.5F);
}

void model_ground(MeshBuilder *mesh)
{
    mesh->mapping = MAP_LEVEL;
    mesh_use(mesh, MATERIAL_GROUND, 1);
    mesh_hollow(mesh, LOW, HIGH, FACE_BOTTOM);
}

// It overlaps what is above and below it, so that no crack can open.
void model_panel(MeshBuilder *mesh)
{
    const float lap = GAP / 2;
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_UPPER, 1);
    mesh_hollow(mesh, AT(-0.5F, -lap, -0.5F), AT(0.5F, 1 + lap, 0.5F), FACE_NORTH);
    mesh_stretch(mesh, first, 0.5F);
}

// It fills its cage, which the scene fits to a stretch of an outline.
void model_slab(MeshBuilder *mesh)
{
    mesh->mapping = MAP_ALONG;
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_box(mesh, AT(-0.5F, -0.06F, -0.5F), HIGH, FACE_NORTH | FACE_SOUTH);
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_UPPER, 1);
    mesh_box(mesh, LOW, AT(0.5F, 1.002F, 0.5F), FACE_NORTH | FACE_SOUTH | FACE_TOP);
    mesh_stretch(mesh, first, 0.5F);
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->position.y += vertex->lift == 0 ? 1 : 0;
    }
    mesh_use(mesh, MATERIAL_TRIM, 0.8F);
    mesh_box(mesh, AT(-0.5F, -0.06F, -0.8F), AT(0.5F, 0.1F, 0.8F),
             FACE_NORTH | FACE_SOUTH | FACE_TOP);
    mesh_use(mesh, MATERIAL_TRIM, 1.1F);
    mesh_box(mesh, AT(-0.5F, 0.97F, -0.75F), AT(0.5F, 1.006F, 0.75F),
             FACE_NORTH | FACE_SOUTH | FACE_BOTTOM | FACE_TOP);
}

// A block as wide as a corner column's capital, which runs up into the vault.
void model_impost(MeshBuilder *mesh)
{
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_UPPER, 1.2F);
    mesh_box(mesh, AT(-0.125F, 0, -0.125F), AT(0.125F, 1, 0.125F), FACES_AROUND);
    mesh_stretch(mesh, first, 0.5F);
}

void model_post(MeshBuilder *mesh)
{
    const float radius = 0.85F * SLAB_THICKNESS;
    const vec2s outline[] = {{{1.3F * radius, -0.06F}},
                             {{1.3F * radius, 0.1F}},
                             {{radius, 0.14F}},
                             {{radius, 1.01F}},
                             {{0, 1.01F}}};
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_TRIM, 1);
    mesh_lathe(mesh, (Lathe){PROFILE(outline), .segments = 8, .faceted = true});
    mesh_stretch(mesh, first, 0.5F);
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
    const float edge = 0.47F; // well behind the walls, even when it is warped
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_UPPER, 0.45F);
    mesh_box(mesh, AT(-edge, 0, -edge), AT(edge, 1, edge), FACES_AROUND);
    mesh->mapping = MAP_LEVEL;
    mesh_use(mesh, MATERIAL_UPPER, 0.22F);
    mesh_box(mesh, LOW, HIGH, FACE_TOP);
    mesh_stretch(mesh, first, 0.5F);
}

// effect.vert puts it in place.
void model_effect(MeshBuilder *mesh)
{
    mesh_quad(mesh, AT(-1, -1, 0), AT(1, -1, 0), AT(1, 1, 0), AT(-1, 1, 0));
}
