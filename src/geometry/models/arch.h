// The outline of an opening in each style, and the stonework that goes round it.
#pragma once

#include "geometry/mesh_curves.h"

enum { ARCH_SEGMENTS = 8 };

// On the north side. The style decides the curve: pointed, round or square.
typedef struct Arch {
    float x; // of its middle
    float half_width;
    float foot;
    float spring; // the height at which the curve leaves the jambs
    float apex;
} Arch;

// Joint 0 is the top of the west jamb, and joint ARCH_SEGMENTS that of the east one.
vec2s arch_point(Style style, Arch arch, int joint, float outset);

// Stones of this breadth round the opening, standing out from the wall to z = `front`.
void arch_add_frame(MeshBuilder *mesh, Arch arch, float breadth, float front);

// Fills the opening with one flat face.
void arch_add_plate(MeshBuilder *mesh, Arch arch, float outset, float z);

// Fills the side round the opening, up to `top`.
void arch_add_wall(MeshBuilder *mesh, Arch arch, float outset, float top, float z);
