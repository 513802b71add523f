// Every shape's triangles in one GL buffer, and the ways to draw copies of them.
#pragma once

#include <glad/gl.h>

#include "scene/draw_list.h"

typedef struct GpuMeshes {
    GLuint vertex_array;
    GLuint vertices;
    GLuint indices;
    int first_index[MESH_COUNT + 1];
} GpuMeshes;

void gpu_meshes_init(GpuMeshes *meshes);
void gpu_meshes_clear(GpuMeshes *meshes);

// One call for `count` instances, which start at `first` in a GL buffer of them.
void gpu_meshes_draw_instanced(const GpuMeshes *meshes, MeshId mesh, GLuint instances, int first,
                               int count);

// A call for each instance, which is passed as constant attributes.
void gpu_meshes_draw_each(const GpuMeshes *meshes, MeshId mesh, const Instance *instances,
                          int count);
