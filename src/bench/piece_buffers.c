#include "bench/piece_buffers.h"

#include "render/gpu_meshes.h"

typedef struct BufferedPiece {
    Piece piece; // first, so that a Piece leads back to the rest
    GLuint buffer;
    GLuint vertex_array;
} BufferedPiece;

// What a piece's buffer holds: an instance, then vertices, then indices.
typedef GByteArray MeshBytes;

struct PieceBuffers {
    MeshBytes *meshes[MESH_COUNT];
    BufferedPiece *pending;
};

static MeshBytes *build_mesh(MeshId mesh)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    model_build(mesh_model(mesh), &(MeshBuilder){vertices, indices, .style = STYLE_CRYPT});
    MeshBytes *bytes = g_byte_array_set_size(g_byte_array_new(), sizeof(Instance));
    g_byte_array_append(bytes, (const guint8 *)vertices->data, vertices->len * sizeof(Vertex));
    return g_byte_array_append(bytes, (const guint8 *)indices->data,
                               indices->len * sizeof(uint32_t));
}

PieceBuffers *piece_buffers_new(void)
{
    PieceBuffers *buffers = g_new0(PieceBuffers, 1);
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        buffers->meshes[mesh] = build_mesh((MeshId)mesh);
    }
    return buffers;
}

void piece_buffers_free(PieceBuffers *buffers)
{
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        g_byte_array_unref(buffers->meshes[mesh]);
    }
    g_free(buffers);
}

static void upload_pending(PieceBuffers *buffers)
{
    BufferedPiece *piece = g_steal_pointer(&buffers->pending);
    if (!piece) {
        return;
    }
    MeshBytes *bytes = buffers->meshes[piece->piece.mesh];
    memcpy(bytes->data, &piece->piece.instance, sizeof(Instance));
    glGenVertexArrays(1, &piece->vertex_array);
    glBindVertexArray(piece->vertex_array);
    glGenBuffers(1, &piece->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, piece->buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, piece->buffer);
    glBufferData(GL_ARRAY_BUFFER, bytes->len, bytes->data, GL_STATIC_DRAW);
    gpu_meshes_point_at_copy(sizeof(Instance), 0);
}

Piece *piece_buffers_acquire(PieceBuffers *buffers)
{
    upload_pending(buffers);
    buffers->pending = g_new(BufferedPiece, 1);
    return &buffers->pending->piece;
}

void piece_buffers_release(PieceBuffers *buffers, Piece *piece)
{
    upload_pending(buffers);
    BufferedPiece *buffered = (BufferedPiece *)piece;
    glDeleteVertexArrays(1, &buffered->vertex_array);
    glDeleteBuffers(1, &buffered->buffer);
    g_free(buffered);
}

void piece_buffers_finish(PieceBuffers *buffers)
{
    upload_pending(buffers);
    glFinish();
}
