// The `gl_buffers` baseline's allocator: each piece gets a GL buffer, holding its own copy of its
// mesh, and a vertex array. Both are deleted with the piece. Needs a current context.
#pragma once

#include <glib.h>

#include "scene/streaming/piece.h"

typedef struct PieceBuffers PieceBuffers;

// Builds every mesh first, so that a piece costs only its upload.
PieceBuffers *piece_buffers_new(void);
void piece_buffers_free(PieceBuffers *buffers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PieceBuffers, piece_buffers_free)

// The caller fills the piece in, and the next call of any of these three uploads it.
Piece *piece_buffers_acquire(PieceBuffers *buffers);
void piece_buffers_release(PieceBuffers *buffers, Piece *piece);

// Also waits for the driver.
void piece_buffers_finish(PieceBuffers *buffers);
