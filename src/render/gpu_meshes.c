#include "render/gpu_meshes.h"

// The shaders' locations count through these two tables, in order.
static const Attribute VERTEX_ATTRIBUTES[FIRST_INSTANCE_LOCATION] = {
    {offsetof(Vertex, position), 4, GL_FLOAT}, {offsetof(Vertex, normal), 3, GL_FLOAT},
    {offsetof(Vertex, tangent), 3, GL_FLOAT},  {offsetof(Vertex, uv), 3, GL_FLOAT},
    {offsetof(Vertex, tint), 3, GL_FLOAT},
};

const Attribute INSTANCE_ATTRIBUTES[INSTANCE_LOCATIONS] = {
    {offsetof(Instance, cell), 3, GL_INT},
    {offsetof(Instance, turn), 2, GL_FLOAT},
    {offsetof(Instance, shift), 4, GL_FLOAT},
    {offsetof(Instance, light.torches[0]), 4, GL_BYTE},
    {offsetof(Instance, light.torches[0].corners), 4, GL_UNSIGNED_BYTE},
    {offsetof(Instance, light.torches[1]), 4, GL_BYTE},
    {offsetof(Instance, light.torches[1].corners), 4, GL_UNSIGNED_BYTE},
    {offsetof(Instance, light.spill), 4, GL_UNSIGNED_BYTE},
    {offsetof(Instance, light.undimmed), 4, GL_UNSIGNED_BYTE},
    {offsetof(Instance, light.walls), 4, GL_UNSIGNED_BYTE},
};

static void point_at(GLuint location, Attribute attribute, size_t stride, size_t base)
{
    const void *offset = (const void *)(base + attribute.offset);
    glEnableVertexAttribArray(location);
    if (attribute.type == GL_INT) {
        glVertexAttribIPointer(location, attribute.size, GL_INT, (GLsizei)stride, offset);
    } else {
        glVertexAttribPointer(location, attribute.size, attribute.type,
                              attribute.type == GL_UNSIGNED_BYTE, (GLsizei)stride, offset);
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
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint16_t));
    MeshBuilder builder = {.vertices = vertices, .indices = indices};
    meshes->first_index[0] = 0;
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        const Model *model = mesh_model((MeshId)mesh);
        builder.rise = 0;
        if (model->build) {
            model->build(&builder);
        }
        meshes->first_index[mesh + 1] = (int)indices->len;
    }
    g_assert(vertices->len <= UINT16_MAX);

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

void gpu_meshes_draw(const GpuMeshes *meshes, MeshId mesh, int copies)
{
    int first = meshes->first_index[mesh];
    glDrawElementsInstanced(GL_TRIANGLES, meshes->first_index[mesh + 1] - first, GL_UNSIGNED_SHORT,
                            (const void *)((size_t)first * sizeof(uint16_t)), copies);
}

void gpu_meshes_draw_instanced(const GpuMeshes *meshes, MeshId mesh, GLuint instances, int first,
                               int count)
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
