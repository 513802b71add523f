// Compiles the GLSL in shaders/ into programs.
#pragma once

#include <glad/gl.h>

#include "base/error.h"

// Reads NAME.vert and NAME.frag, each after `defines` and common.glsl. Returns 0 on failure.
GLuint program_load(const char *shader_folder, const char *name, const char *defines,
                    GError **error);
