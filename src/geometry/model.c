#include "geometry/model.h"

#include "geometry/shapes_edit.h"

// Points each index at an equal vertex shortly before its own, if there is one, so that the faces
// of a smooth shape share their vertices and each is shaded once.
static void weld(MeshBuilder *mesh, MeshMark start)
{
    enum { WINDOW = 48 };
    const Vertex *vertices = (const Vertex *)(void *)mesh->vertices->data;
    for (guint i = start.index; i < mesh->indices->len; i++) {
        uint32_t *index = &g_array_index(mesh->indices, uint32_t, i);
        const Vertex *own = &vertices[*index];
        for (guint other = MAX(*index, start.vertex + WINDOW) - WINDOW; other < *index; other++) {
            if (vertices[other].position.x == own->position.x &&
                memcmp((const uint8_t *)&vertices[other], (const uint8_t *)own, sizeof *own) == 0) {
                *index = other;
            }
        }
    }
}

// A bay is modelled from its web inward. Drawn the other way, its ribs hide the web behind them
// before that is shaded.
static void reverse_triangles(MeshBuilder *mesh, MeshMark start)
{
    uint32_t *indices = (uint32_t *)(void *)mesh->indices->data;
    for (guint low = start.index, high = mesh->indices->len; low + 3 < high; low += 3, high -= 3) {
        uint32_t triangle[3];
        memcpy(triangle, indices + low, sizeof triangle);
        memcpy(indices + low, indices + high - 3, sizeof triangle);
        memcpy(indices + high - 3, triangle, sizeof triangle);
    }
}

void model_build(const Model *model, MeshBuilder *mesh)
{
    MeshMark start = shape_mark(mesh);
    if (model->build) {
        model->build(mesh);
    }
    if (model->object) {
        shape_finish(mesh, start);
    }
    if (model->bay) {
        reverse_triangles(mesh, start);
    }
    weld(mesh, start);
}
