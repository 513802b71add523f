// Compiles the GLSL in shaders/ into programs.
#pragma once

#include <glad/gl.h>

#include "base/error.h"

// Reads VERTEX_NAME.vert and NAME.frag, each after `defines`, the constants that GLSL shares with
// C, and common.glsl. The vertex shader also gets piece.glsl, and the other shade.glsl. Returns 0
// on failure.
GLuint program_load(const char *shader_folder, const char *vertex_name, const char *name,
                    const char *defines, GError **error);
