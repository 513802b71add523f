// Every shape's triangles in one GL buffer, and the ways to draw copies of them.
#pragma once

#include <glad/gl.h>

#include "scene/draw_list.h"

typedef struct Meshes {
    GLuint vertex_array;
    GLuint vertices;
    GLuint indices;
    int first_index[SHAPE_COUNT + 1];
} Meshes;

void meshes_init(Meshes *meshes);
void meshes_clear(Meshes *meshes);

// One call for `count` instances, which start at `first` in a GL buffer of them.
void meshes_draw_instanced(const Meshes *meshes, Shape shape, GLuint instances, int first,
                           int count);

// A call for each instance, which is passed as constant attributes.
void meshes_draw_each(const Meshes *meshes, Shape shape, const Instance *instances, int count);
