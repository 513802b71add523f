// Every mesh's triangles in one GL buffer, and instanced drawing from it.
#pragma once

#include <glad/gl.h>

#include "scene/draw_list.h"

// Every attribute is four floats or four integers.
typedef struct Attribute {
    size_t offset;
    GLenum type;
} Attribute;

typedef struct StyledMesh {
    MeshId id;
    Style style;
} StyledMesh;

// The shaders' locations: those of a Vertex, and then those of an Instance.
enum { FIRST_INSTANCE_LOCATION = 5, INSTANCE_LOCATIONS = 10 };
extern const Attribute INSTANCE_ATTRIBUTES[INSTANCE_LOCATIONS];

typedef struct IndexRange {
    int first;
    int count;
} IndexRange;

typedef struct GpuMeshes {
    GLuint vertex_array;
    GLuint vertices;
    GLuint indices;
    IndexRange ranges[STYLE_COUNT][MESH_COUNT];
} GpuMeshes;

void gpu_meshes_init(GpuMeshes *meshes);
void gpu_meshes_clear(GpuMeshes *meshes);

// One call for `count` instances, which start at `first` in a GL buffer of them.
void gpu_meshes_draw_instanced(const GpuMeshes *meshes, StyledMesh mesh, GLuint instances,
                               int first, int count);

// Draws with the instance attributes as they stand.
void gpu_meshes_draw(const GpuMeshes *meshes, StyledMesh mesh, int copies);

void gpu_instances_upload(GLuint buffer, const DrawList *list, GLenum usage);

// Points the bound vertex array at vertices and an instance, at these offsets in the bound buffer.
void gpu_meshes_point_at_copy(size_t vertices, size_t instance);
