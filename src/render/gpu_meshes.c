#include "render/gpu_meshes.h"

// The shaders' locations count through these two tables, in order.
static const Attribute VERTEX_ATTRIBUTES[FIRST_INSTANCE_LOCATION] = {
    {offsetof(Vertex, position), GL_FLOAT}, {offsetof(Vertex, normal), GL_FLOAT},
    {offsetof(Vertex, tangent), GL_FLOAT},  {offsetof(Vertex, uv), GL_FLOAT},
    {offsetof(Vertex, tint), GL_FLOAT},
};

const Attribute INSTANCE_ATTRIBUTES[INSTANCE_LOCATIONS] = {
    {offsetof(Instance, cell), GL_INT},           {offsetof(Instance, turn), GL_FLOAT},
    {offsetof(Instance, cage.x), GL_FLOAT},       {offsetof(Instance, cage.z), GL_FLOAT},
    {offsetof(Instance, cage.top), GL_FLOAT},     {offsetof(Instance, shift), GL_FLOAT},
    {offsetof(Instance, light), GL_INT},          {offsetof(Instance, light) + 16, GL_INT},
    {offsetof(Instance, light.undimmed), GL_INT}, {offsetof(Instance, roughness), GL_INT},
};

_Static_assert(sizeof(Instance) == 16 * INSTANCE_LOCATIONS, "an instance is all attributes");

static void point_at(GLuint location, Attribute attribute, size_t stride, size_t base)
{
    const void *offset = (const void *)(base + attribute.offset);
    glEnableVertexAttribArray(location);
    if (attribute.type == GL_INT) {
        glVertexAttribIPointer(location, 4, GL_INT, (GLsizei)stride, offset);
    } else {
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, (GLsizei)stride, offset);
    }
}

static GLuint upload(GLenum target, const GArray *array)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)array->len * g_array_get_element_size((GArray *)array),
                 array->data, GL_STATIC_DRAW);
    return buffer;
}

void gpu_meshes_init(GpuMeshes *meshes)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        const Model *model = mesh_model((MeshId)mesh);
        for (int style = 0; style < STYLE_COUNT; style++) {
            if (style > 0 && model->object) {
                meshes->ranges[style][mesh] = meshes->ranges[0][mesh];
                continue;
            }
            guint first = indices->len;
            model_build(model, &(MeshBuilder){vertices, indices, .style = (Style)style});
            meshes->ranges[style][mesh] = (IndexRange){(int)first, (int)(indices->len - first)};
        }
    }

    glGenVertexArrays(1, &meshes->vertex_array);
    glBindVertexArray(meshes->vertex_array);
    meshes->vertices = upload(GL_ARRAY_BUFFER, vertices);
    meshes->indices = upload(GL_ELEMENT_ARRAY_BUFFER, indices);
    for (GLuint i = 0; i < FIRST_INSTANCE_LOCATION; i++) {
        point_at(i, VERTEX_ATTRIBUTES[i], sizeof(Vertex), 0);
    }
    for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++) {
        glVertexAttribDivisor(FIRST_INSTANCE_LOCATION + i, 1);
    }
}

void gpu_meshes_clear(GpuMeshes *meshes)
{
    glDeleteVertexArrays(1, &meshes->vertex_array);
    glDeleteBuffers(1, &meshes->vertices);
    glDeleteBuffers(1, &meshes->indices);
}

void gpu_meshes_draw(const GpuMeshes *meshes, StyledMesh mesh, int copies)
{
    IndexRange range = meshes->ranges[mesh.style][mesh.id];
    glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_INT,
                            (const void *)((size_t)range.first * sizeof(uint32_t)), copies);
}

void gpu_meshes_draw_instanced(const GpuMeshes *meshes, StyledMesh mesh, GLuint instances,
                               int first, int count)
{
    // OpenGL 3.3 has no base instance, so the attributes are pointed at the first one instead.
    glBindVertexArray(meshes->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, instances);
    for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++) {
        point_at(FIRST_INSTANCE_LOCATION + i, INSTANCE_ATTRIBUTES[i], sizeof(Instance),
                 (size_t)first * sizeof(Instance));
    }
    gpu_meshes_draw(meshes, mesh, count);
}

void gpu_instances_upload(GLuint buffer, const DrawList *list, GLenum usage)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(sizeof(Instance) * (size_t)draw_list_count(list)),
                 list->instances, usage);
}

void gpu_meshes_point_at_copy(size_t vertices, size_t instance)
{
    for (GLuint i = 0; i < FIRST_INSTANCE_LOCATION; i++) {
        point_at(i, VERTEX_ATTRIBUTES[i], sizeof(Vertex), vertices);
    }
    for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++) {
        point_at(FIRST_INSTANCE_LOCATION + i, INSTANCE_ATTRIBUTES[i], sizeof(Instance), instance);
        glVertexAttribDivisor(FIRST_INSTANCE_LOCATION + i, 1);
    }
}
