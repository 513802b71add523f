// Draws a mesh as it looks from above, with no OpenGL.
#pragma once

#include "geometry/mesh_table.h"
#include "theme/theme.h"
#include "ui/widgets/paint.h"

// A square of `side` pixels that covers the mesh's cell, and is clear where the mesh is not.
cairo_surface_t *uvtt_sprite_new(MeshId mesh, const Theme *theme, int side);
